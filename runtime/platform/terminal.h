/* The terminal: a line of standard error that is written over and over, for progress, and what is typed. */
#pragma once

#include <stdbool.h>

/* Replaces the line; an empty text clears it. Returns false, and writes nothing, unless a terminal shows it. */
bool terminal_show_status(const char *text);

enum {
    TERMINAL_NOTHING_YET = -1,
    TERMINAL_ENDED = -2,
};

/* The next byte of standard input, which is UTF-8, or one of the two above. It never waits. */
int terminal_next_byte(void);
