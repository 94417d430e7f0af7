#include "platform/terminal.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

bool terminal_show_status(const char *text) {
    if (!isatty(STDERR_FILENO))
        return false;
    /* The cursor goes back to the start, so that a message takes the line's place. */
    fprintf(stderr, "\033[K%s\r", text);
    return true;
}

static bool is_readable(void) {
    /* A background job that reads its terminal is suspended. */
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    if (foreground > 0 && foreground != getpgrp())
        return false;
    struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };
    return poll(&input, 1, 0) > 0;
}

int terminal_next_byte(void) {
    if (!is_readable())
        return TERMINAL_NOTHING_YET;
    unsigned char next = 0;
    ssize_t count = read(STDIN_FILENO, &next, 1);
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return TERMINAL_NOTHING_YET;
    return count > 0 ? next : TERMINAL_ENDED;
}
