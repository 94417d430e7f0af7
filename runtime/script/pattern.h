/* Lua's patterns, matched with a limit on the work done. The watchdog cannot interrupt C, and Lua's own matcher can
 * take years over a short pattern. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    PATTERN_ITEM_LIMIT = 400,
    PATTERN_CAPTURE_LIMIT = 32,
    PATTERN_STEP_LIMIT = 4000000,
};

typedef struct {
    const char *start, *end;
} Slice;

typedef struct {
    unsigned char kind;
    char repeat; /* one of * + - ? or zero */
    unsigned char capture;
    Slice text; /* its part of the pattern */
} PatternItem;

typedef struct {
    PatternItem items[PATTERN_ITEM_LIMIT];
    int item_count, capture_count;
    bool is_position[PATTERN_CAPTURE_LIMIT];

    Slice subject;
    Slice captures[PATTERN_CAPTURE_LIMIT];
    long steps_left; /* for all matches together; below zero once it has given up */
} Pattern;

/* Returns what is wrong with it, or NULL. A leading ^ is not special here. */
const char *pattern_compile(Pattern *pattern, Slice text, Slice subject);

/* Returns the end of a match that starts exactly here, or NULL. */
const char *pattern_match_at(Pattern *pattern, const char *place);
