/* The shapes that hit and that scripts query. A circle is a capsule of no length, and a moving circle sweeps one. */
#pragma once

#include "sim/types.h"

typedef struct {
    Vec2 from, along; /* the segment runs from `from` to `from + along` */
    float inverse_length_squared;
    float radius;
} Capsule;

typedef struct {
    Capsule capsule; /* an arc's outer circle */
    bool is_arc;
    Vec2 facing; /* unit vector through the arc's middle */
    Vec2 half;   /* unit vector at half of the arc's angle */
    float inner; /* radius of the arc's hollow */
} Shape;

Shape shape_circle(Vec2 centre, float radius);
Shape shape_capsule(Vec2 from, Vec2 to, float radius);
Shape shape_arc(Vec2 centre, float radius, float inner, Vec2 facing, float degrees);

Box shape_bounds(const Shape *shape);
bool shape_touches(const Shape *shape, Vec2 centre, float radius);

/* The vector kernels repeat these operations in this order. */
static inline float capsule_distance_squared(const Capsule *capsule, Vec2 point) {
    Vec2 offset = vec2_subtract(point, capsule->from);
    float share = clamp_float(vec2_dot(offset, capsule->along) * capsule->inverse_length_squared, 0, 1);
    return vec2_distance_squared(offset, vec2_scale(capsule->along, share));
}

static inline bool capsule_touches(const Capsule *capsule, Vec2 centre, float radius) {
    float reach = capsule->radius + radius;
    return capsule_distance_squared(capsule, centre) < reach * reach;
}
