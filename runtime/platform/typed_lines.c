#include "platform/typed_lines.h"

#include "base/memory.h"
#include "platform/terminal.h"

enum {
    LINE_LIMIT = 1 << 14
};

static struct {
    char text[LINE_LIMIT];
    int length;
    bool has_ended;
} pending;

static char *take_pending(void) {
    char *line = memory_format("%.*s", pending.length, pending.text);
    pending.length = 0;
    return line;
}

char *typed_lines_next(void) {
    while (pending.length < LINE_LIMIT && !pending.has_ended) {
        int next = terminal_next_byte();
        if (next == TERMINAL_NOTHING_YET)
            return NULL;
        if (next == '\n')
            return take_pending();
        if (next == TERMINAL_ENDED)
            pending.has_ended = true;
        else if (next != '\r')
            pending.text[pending.length++] = (char)next;
    }
    bool is_cut_short = pending.has_ended || pending.length == LINE_LIMIT;
    return is_cut_short && pending.length > 0 ? take_pending() : NULL;
}
