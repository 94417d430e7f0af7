#include "platform/typed_lines.h"

#include <errno.h>
#include <poll.h>
#include <stdbool.h>
#include <unistd.h>

#include "base/memory.h"

enum {
    LINE_LIMIT = 1 << 14
};

static struct {
    char text[LINE_LIMIT];
    int length;
    bool has_ended;
} pending;

static bool is_readable(void) {
    /* A background job that reads its terminal is suspended. */
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    if (pending.has_ended || (foreground > 0 && foreground != getpgrp()))
        return false;
    struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };
    return poll(&input, 1, 0) > 0;
}

static char *take_pending(void) {
    char *line = memory_format("%.*s", pending.length, pending.text);
    pending.length = 0;
    return line;
}

char *typed_lines_next(void) {
    while (pending.length < LINE_LIMIT && is_readable()) {
        char next = 0;
        ssize_t count = read(STDIN_FILENO, &next, 1);
        if (count < 0 && (errno == EINTR || errno == EAGAIN))
            return NULL;
        if (count <= 0)
            pending.has_ended = true;
        else if (next == '\n')
            return take_pending();
        else
            pending.text[pending.length++] = next;
    }
    bool is_cut_short = pending.has_ended || pending.length == LINE_LIMIT;
    return is_cut_short && pending.length > 0 ? take_pending() : NULL;
}
