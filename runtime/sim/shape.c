#include "sim/shape.h"

Shape shape_arc(Vec2 centre, float radius, float inner, Vec2 facing, float degrees) {
    Shape shape = shape_circle(centre, radius);
    shape.is_arc = true;
    shape.facing = facing;
    shape.half = vec2_from_angle(clamp_float(degrees, 0, 360) / 2);
    shape.inner = min_float(inner, radius);
    return shape;
}

static bool arc_touches(const Shape *arc, Vec2 centre, float radius) {
    /* Work with the arc facing right and the body folded onto its lower half. */
    Vec2 offset = vec2_subtract(centre, arc->capsule.from);
    Vec2 local = { vec2_dot(arc->facing, offset), fabsf(vec2_cross(arc->facing, offset)) };
    float distance = vec2_length(local);
    if (local.x >= distance * arc->half.x)
        return distance + radius > arc->inner;

    Shape edge = shape_capsule(vec2_scale(arc->half, arc->inner), vec2_scale(arc->half, arc->capsule.radius), 0);
    return capsule_touches(&edge.capsule, local, radius);
}

bool shape_touches(const Shape *shape, Vec2 centre, float radius) {
    return capsule_touches(&shape->capsule, centre, radius) && (!shape->is_arc || arc_touches(shape, centre, radius));
}
