/* What every part of the simulation shares. Inside it, lengths are pixels and times are ticks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/handles.h"
#include "base/maths.h"
#include "base/random.h"

typedef struct World World;

enum {
    TICKS_PER_SECOND = 60
};

#define FOREVER UINT32_MAX

/* How a thing is drawn. The simulation carries it and never reads it. */
typedef struct {
    uint32_t clip; /* an interned animation; 0 draws nothing */
    uint32_t tint; /* 0xAARRGGBB, multiplied in */
    float scale;
    float light;   /* radius of the light that it casts */
    uint32_t glow; /* that light's colour */
    bool additive;
} Look;

#define PLAIN_LOOK ((Look){ .tint = 0xFFFFFFFF, .scale = 1, .glow = 0xFFFFD9A0 })

typedef struct {
    float left, top, right, bottom;
} Box;

static inline Box box_grown(Box box, float margin) {
    return (Box){ box.left - margin, box.top - margin, box.right + margin, box.bottom + margin };
}

static inline Box box_moved(Box box, Vec2 by) {
    return (Box){ box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y };
}

static inline bool box_overlaps(Box one, Box other) {
    return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

static inline bool box_contains(Box box, Vec2 point) {
    return point.x >= box.left && point.x <= box.right && point.y >= box.top && point.y <= box.bottom;
}
