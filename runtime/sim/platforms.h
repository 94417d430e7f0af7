/* Ground that is not made of tiles: blocks that stand still, and one-way platforms that may go to and fro. Where one
 * is follows from the tick alone, so it can be asked about the future. */
#pragma once

#include "sim/types.h"

enum {
    PLATFORM_LIMIT = 128
};

typedef struct {
    Box home;        /* an empty one is no platform */
    Vec2 travel;     /* from home to its far end */
    uint32_t period; /* there and back; 0 for one that stands still, as a solid one must */
    float phase;     /* the share of the period that has passed at tick 0 */
    bool is_solid;
    Look look;
} Platform;

typedef struct {
    Platform items[PLATFORM_LIMIT];
    int count; /* none is in use from here on */
} Platforms;

void platforms_set(Platforms *platforms, int index, Platform platform);

/* It moves in whole pixels, so that a rider does not shiver on it. */
Box platform_box(const Platform *platform, uint32_t tick);

/* Whether any of its way lies between two x. */
static inline bool platform_comes_between(const Platform *platform, float left, float right) {
    return platform->home.right > platform->home.left &&
           platform->home.left + min_float(platform->travel.x, 0) < right &&
           platform->home.right + max_float(platform->travel.x, 0) > left;
}
