#include "platform/worker.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/lines.h"
#include "platform/program.h"
#include "platform/windows/wide.h"

enum {
    PIPE_SIZE = 1 << 16,
    LOOK_MILLISECONDS = 2,
};

struct Worker {
    HANDLE process;
    HANDLE requests;
    FILE *answers;
};

typedef LIST_OF(char) CommandLine;

int worker_processor_count(void) {
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    return allowed ? __builtin_popcountll(allowed) : 1;
}

/* Backslashes are doubled only where a quote follows them, the closing one included. */
static void add_word(CommandLine *line, const char *word) {
    *LIST_ADD(*line) = '"';
    for (const char *next = word; *next; next++) {
        char after_backslashes = next[strspn(next, "\\")];
        if (after_backslashes == '"' || after_backslashes == '\0')
            *LIST_ADD(*line) = '\\';
        *LIST_ADD(*line) = *next;
    }
    *LIST_ADD(*line) = '"';
    *LIST_ADD(*line) = ' ';
}

static wchar_t *command_line_of(const char *program, const char *const *arguments) {
    CommandLine line = { 0 };
    add_word(&line, program);
    for (; *arguments; arguments++)
        add_word(&line, *arguments);
    line.items[line.count - 1] = '\0';
    wchar_t *wide = wide_from_text(line.items);
    free(line.items);
    return wide;
}

/* Returns an error number, or 0. Of the pipes it inherits only its own ends, so its input ends when we do. */
static DWORD spawn_self(const char *const *arguments, HANDLE input, HANDLE output, HANDLE *process) {
    SECURITY_ATTRIBUTES inherited = { .nLength = sizeof inherited, .bInheritHandle = TRUE };
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = input,
        .hStdOutput = output,
        .hStdError = CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, NULL),
    };
    SetHandleInformation(input, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

    char *program = program_path();
    wchar_t *path = wide_from_path(program);
    wchar_t *line = command_line_of(program, arguments);
    PROCESS_INFORMATION started = { 0 };
    DWORD failure =
        CreateProcessW(path, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &started) ? 0 : GetLastError();
    if (failure == 0)
        CloseHandle(started.hThread);
    *process = started.hProcess;

    CloseHandle(startup.hStdError);
    free(line);
    free(path);
    free(program);
    return failure;
}

/* Returns the end that is written to, or NULL. */
static HANDLE open_answers(Worker *worker) {
    HANDLE near_end = NULL;
    HANDLE far_end = NULL;
    if (!CreatePipe(&near_end, &far_end, NULL, PIPE_SIZE))
        return NULL;
    int descriptor = _open_osfhandle((intptr_t)near_end, _O_RDONLY | _O_BINARY);
    worker->answers = descriptor >= 0 ? _fdopen(descriptor, "rb") : NULL;
    if (worker->answers)
        return far_end;

    if (descriptor >= 0)
        _close(descriptor);
    else
        CloseHandle(near_end);
    CloseHandle(far_end);
    return NULL;
}

Worker *worker_start(const char *const *arguments, Problem *problem) {
    Worker *worker = memory_zeroed(1, sizeof *worker);
    HANDLE input = NULL;
    HANDLE output = open_answers(worker);
    DWORD failure = ERROR_TOO_MANY_OPEN_FILES;
    if (output && CreatePipe(&input, &worker->requests, NULL, PIPE_SIZE)) {
        failure = spawn_self(arguments, input, output, &worker->process);
        CloseHandle(input);
    }
    if (output)
        CloseHandle(output);
    if (failure == 0)
        return worker;

    problem_set(problem, "Windows error %lu", failure);
    worker_destroy(worker);
    return NULL;
}

void worker_destroy(Worker *worker) {
    if (worker->process) {
        TerminateProcess(worker->process, EXIT_FAILURE);
        WaitForSingleObject(worker->process, INFINITE);
        CloseHandle(worker->process);
    }
    if (worker->requests)
        CloseHandle(worker->requests);
    if (worker->answers)
        fclose(worker->answers);
    free(worker);
}

void worker_send(Worker *worker, const char *line) {
    char *text = memory_format("%s\n", line);
    DWORD sent = 0;
    WriteFile(worker->requests, text, (DWORD)strlen(text), &sent, NULL);
    free(text);
}

static bool has_answered_or_ended(const Worker *worker) {
    DWORD count = 0;
    HANDLE pipe = (HANDLE)_get_osfhandle(_fileno(worker->answers));
    return !PeekNamedPipe(pipe, NULL, 0, NULL, &count, NULL) || count > 0;
}

/* Anonymous pipes cannot be waited on, so they are looked at in turn. */
int worker_wait(Worker *const *workers, int count, double seconds) {
    double deadline = clock_now() + seconds;
    while (true) {
        for (int i = count - 1; i >= 0; i--) {
            if (has_answered_or_ended(workers[i]))
                return i;
        }
        if (clock_now() >= deadline)
            return -1;
        Sleep(LOOK_MILLISECONDS);
    }
}

char *worker_receive(Worker *worker) {
    return lines_read(worker->answers);
}

char *worker_next_request(void) {
    return lines_read(stdin);
}
