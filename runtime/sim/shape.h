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

Shape shape_arc(Vec2 centre, float radius, float inner, Vec2 facing, float degrees);

bool shape_touches(const Shape *shape, Vec2 centre, float radius);

static inline Shape shape_circle(Vec2 centre, float radius) {
    return (Shape){ .capsule = { .from = centre, .radius = radius } };
}

static inline Shape shape_capsule(Vec2 from, Vec2 to, float radius) {
    Shape shape = shape_circle(from, radius);
    Vec2 along = vec2_subtract(to, from);
    float length_squared = vec2_dot(along, along);
    if (length_squared > 1e-8f) {
        shape.capsule.along = along;
        shape.capsule.inverse_length_squared = 1 / length_squared;
    }
    return shape;
}

static inline Box shape_bounds(const Shape *shape) {
    Vec2 from = shape->capsule.from;
    Vec2 to = vec2_add(from, shape->capsule.along);
    Box ends = { min_float(from.x, to.x), min_float(from.y, to.y), max_float(from.x, to.x), max_float(from.y, to.y) };
    return box_grown(ends, shape->capsule.radius);
}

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
