#include "platform/windows/wide.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A folder's path must leave room for a short file name. */
enum {
    SHORT_PATH_LIMIT = MAX_PATH - 12
};

wchar_t *wide_from_text(const char *text) {
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = memory_zeroed((size_t)count, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *wide_to_text(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = memory_zeroed((size_t)size, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

static wchar_t *with_long_prefix(const wchar_t *full_path) {
    char *text = wide_to_text(full_path);
    bool is_on_network = strncmp(text, "\\\\", 2) == 0;
    char *prefixed = is_on_network ? memory_format("\\\\?\\UNC%s", text + 1) : memory_format("\\\\?\\%s", text);
    wchar_t *wide = wide_from_text(prefixed);
    free(prefixed);
    free(text);
    return wide;
}

wchar_t *wide_from_path(const char *path) {
    wchar_t *given = wide_from_text(path);
    DWORD count = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = memory_zeroed(count, sizeof *full);
    GetFullPathNameW(given, count, full, NULL);
    free(given);
    if (count < SHORT_PATH_LIMIT || wcsncmp(full, L"\\\\?\\", 4) == 0)
        return full;

    wchar_t *prefixed = with_long_prefix(full);
    free(full);
    return prefixed;
}

HANDLE wide_open_shared(const char *path, DWORD access, DWORD flags) {
    wchar_t *wide = wide_from_path(path);
    HANDLE handle = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                OPEN_EXISTING, flags | FILE_FLAG_BACKUP_SEMANTICS, NULL);
    free(wide);
    return handle;
}
