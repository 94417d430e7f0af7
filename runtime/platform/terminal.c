#include "platform/terminal.h"

#include <stdio.h>
#include <unistd.h>

bool terminal_show_status(const char *text) {
    if (!isatty(STDERR_FILENO))
        return false;
    /* The cursor goes back to the start, so that a message takes the line's place. */
    fprintf(stderr, "\033[K%s\r", text);
    return true;
}
