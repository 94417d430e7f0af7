#include "platform/lines.h"

#include <stdlib.h>

#include "base/memory.h"

char *lines_read(FILE *stream) {
    LIST_OF(char) line = { 0 };
    for (int next = getc(stream); next != EOF; next = getc(stream)) {
        if (next == '\n') {
            *LIST_ADD(line) = '\0';
            return line.items;
        }
        *LIST_ADD(line) = (char)next;
    }
    free(line.items);
    return NULL;
}
