#include "platform/crash.h"

#include <signal.h>

#include "platform/crash_system.h"
#include "platform/windows/wide.h"

enum {
    STACK_RESERVE = 64 << 10
};

static wchar_t *folder, *log_path, *journal_path;

static HANDLE open_to_add(const wchar_t *path) {
    CreateDirectoryW(folder, NULL);
    return CreateFileW(path, FILE_APPEND_DATA, FILE_SHARE_READ, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
}

bool crash_system_write(CrashOutput output, const void *data, size_t size) {
    bool is_terminal = output == CRASH_TERMINAL;
    HANDLE file =
        is_terminal ? GetStdHandle(STD_ERROR_HANDLE) : open_to_add(output == CRASH_LOG ? log_path : journal_path);
    if (!file || file == INVALID_HANDLE_VALUE)
        return false;
    DWORD done = 0;
    bool is_written = WriteFile(file, data, (DWORD)size, &done, NULL) && done == size;
    if (!is_terminal)
        CloseHandle(file);
    return is_written;
}

static void put_hexadecimal(char *digits, size_t count, uintptr_t value) {
    for (; count > 0; value >>= 4)
        digits[--count] = "0123456789abcdef"[value & 15];
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *details) {
    const EXCEPTION_RECORD *record = details->ExceptionRecord;
    uintptr_t offset = (uintptr_t)record->ExceptionAddress - (uintptr_t)GetModuleHandleW(NULL);
    char cause[] = "exception 0x00000000 at vesper.exe+0x0000000000000000";
    put_hexadecimal(cause + sizeof "exception 0x" - 1, 8, record->ExceptionCode);
    put_hexadecimal(cause + sizeof cause - 1 - 16, 16, offset);
    crash_report(cause);
    return EXCEPTION_CONTINUE_SEARCH;
}

static void on_abort(int number) {
    (void)number;
    crash_report("SIGABRT, a failed check or no memory left");
}

void crash_system_watch(const CrashPaths *paths) {
    folder = wide_from_path(paths->folder);
    log_path = wide_from_path(paths->log);
    journal_path = wide_from_path(paths->journal);

    /* A stack that has overflowed has no room for the filter. */
    ULONG reserve = STACK_RESERVE;
    SetThreadStackGuarantee(&reserve);
    SetUnhandledExceptionFilter(on_exception);
    signal(SIGABRT, on_abort);
}
