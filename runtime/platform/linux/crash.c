#include "platform/crash.h"

#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/log.h"
#include "platform/crash_system.h"

enum {
    STACK_SIZE = 128 << 10,
    FRAME_LIMIT = 48,
    SECONDS_ALLOWED = 10,
};

static const struct {
    int number;
    const char *cause;
} FATAL[] = {
    { SIGSEGV, "SIGSEGV, a bad memory access" }, { SIGABRT, "SIGABRT, a failed check or no memory left" },
    { SIGBUS, "SIGBUS, a bad memory access" },   { SIGFPE, "SIGFPE, an impossible division" },
    { SIGILL, "SIGILL, a bad instruction" },
};

static const CrashPaths *paths;
static struct sigaction earlier_actions[COUNT_OF(FATAL)];

static int open_to_add(const char *path) {
    mkdir(paths->folder, 0777);
    return open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
}

bool crash_system_write(CrashOutput output, const void *data, size_t size) {
    int file =
        output == CRASH_TERMINAL ? STDERR_FILENO : open_to_add(output == CRASH_LOG ? paths->log : paths->journal);
    size_t done = 0;
    while (file >= 0 && done < size) {
        ssize_t count = write(file, (const char *)data + done, size - done);
        if (count == 0 || (count < 0 && errno != EINTR))
            break;
        done += count > 0 ? (size_t)count : 0;
    }
    if (file >= 0 && output != CRASH_TERMINAL)
        close(file);
    return done == size;
}

/* Unwinding reads a stack that may be corrupt, so it comes after all that matters has been written. */
static void write_stack(void) {
    static const char HEADING[] = "\nThe stack, for addr2line:\n";
    crash_system_write(CRASH_LOG, HEADING, sizeof HEADING - 1);
    void *frames[FRAME_LIMIT];
    int file = open_to_add(paths->log);
    if (file < 0)
        return;
    backtrace_symbols_fd(frames, backtrace(frames, FRAME_LIMIT), file);
    close(file);
}

static void on_fatal_signal(int number, siginfo_t *details, void *context) {
    (void)context;
    size_t index = 0;
    while (FATAL[index].number != number)
        index++;

    alarm(SECONDS_ALLOWED); /* a disk that never answers must not keep a dead game on the screen */
    if (crash_report(FATAL[index].cause))
        write_stack();

    /* A fault happens again on returning, for the core dump or the sanitizer. A signal that was sent does not. */
    sigaction(number, &earlier_actions[index], NULL);
    if (details->si_code <= 0)
        raise(number);
}

void crash_system_watch(const CrashPaths *wanted) {
    paths = wanted;
    void *frame = NULL;
    backtrace(&frame, 1); /* its first call loads a library, which a handler may not */

    /* A stack that has overflowed has no room for the handler. */
    static char spare_stack[STACK_SIZE];
    stack_t earlier;
    if (sigaltstack(NULL, &earlier) == 0 && earlier.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){ .ss_sp = spare_stack, .ss_size = sizeof spare_stack }, NULL);

    struct sigaction action = { .sa_sigaction = on_fatal_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK };
    sigfillset(&action.sa_mask);
    sigdelset(&action.sa_mask, SIGALRM);
    for (size_t i = 0; i < COUNT_OF(FATAL); i++)
        sigaction(FATAL[i].number, &action, &earlier_actions[i]);
}
