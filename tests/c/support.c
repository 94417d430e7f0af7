#include "support.h"

#include <stdio.h>

#include "platform/pages.h"

static LIST_OF(void *) blocks;
static LIST_OF(void *) arenas;

void fail_at(const char *file, int line, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    _assert_true(false, message, file, line);
    abort();
}

void check_near(double actual, double expected, double tolerance, const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance))
        fail_at(file, line, "%.17g is not within %g of %.17g", actual, tolerance, expected);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part))
        fail_at(file, line, "'%s' does not contain '%s'", text, part);
}

void *kept(void *block) {
    *LIST_ADD(blocks) = block;
    return block;
}

Arena *new_arena(size_t capacity) {
    Arena *arena = pages_create_arena(capacity);
    *LIST_ADD(arenas) = arena;
    return arena;
}

int clean_up(void **state) {
    (void)state;
    remove_scratch();
    while (blocks.count > 0)
        free(blocks.items[--blocks.count]);
    while (arenas.count > 0)
        pages_destroy_arena(arenas.items[--arenas.count]);
    return 0;
}

int random_int(Random *random, int low, int high) {
    return low + (int)(random_next(random) % (uint64_t)(high - low + 1));
}

Vec2 random_near(Random *random, Vec2 centre, float reach) {
    centre.x += random_between(random, -reach, reach);
    centre.y += random_between(random, -reach, reach);
    return centre;
}
