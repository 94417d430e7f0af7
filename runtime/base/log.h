/* Messages for people: on standard error, or in a Problem that the caller decides how to show. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* To MinGW's GCC, `printf` means Microsoft's old one. The build uses the standard one there too. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_index) __attribute__((format(gnu_printf, format_index, (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
    char text[2048];
} Problem;

/* Only for the main thread. */
void log_line(const char *format, ...) PRINTF_LIKE(1);

/* The last few thousand bytes of those lines. Safe in a signal handler. */
const char *log_recent(void);

/* Always returns false, so that a failing function can end with `return problem_set(...)`. */
bool problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2);
