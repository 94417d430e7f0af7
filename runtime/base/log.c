#include "base/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    LINE_KEPT = 512,
    RECENT_KEPT = 16 * LINE_KEPT,
};

static char recent[RECENT_KEPT + 1];

/* When it is full the older half goes. */
static void remember(const char *format, va_list arguments) {
    size_t length = strlen(recent);
    if (length + LINE_KEPT > RECENT_KEPT) {
        const char *newer = strchr(recent + RECENT_KEPT / 2, '\n') + 1;
        length = strlen(newer);
        memmove(recent, newer, length + 1);
    }
    vsnprintf(recent + length, LINE_KEPT, format, arguments);
    memcpy(recent + strlen(recent), "\n", sizeof "\n");
}

const char *log_recent(void) {
    return recent;
}

void log_line(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    fflush(stderr);

    va_start(arguments, format);
    remember(format, arguments);
    va_end(arguments);
}

bool problem_set(Problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    return false;
}
