#include "render/areas.h"

#include <string.h>

#include "base/simd.h"

/* Premultiplied whites. */
static const uint32_t FAINT = 0x38383838;
static const uint32_t FILLED = 0x80808080;

enum {
    ROW_ROOM = CANVAS_SIDE_LIMIT + SIMD_LANES
};

typedef struct {
    uint8_t inside[ROW_ROOM]; /* from one pixel left of the rectangle to one pixel right of it */
} Row;

static Vec2 pixel_centre(MapView view, int x, int y) {
    return (Vec2){ (float)(view.left + x) + 0.5f, (float)(view.top + y) + 0.5f };
}

static bool covers(const Shape *shape, Vec2 point) {
    return shape_touches(shape, point, 0.01f);
}

/* A circle's row is one run, whose ends are known. */
static void trace_circle_row(Row *row, const Capsule *circle, Vec2 first, int length) {
    float down = first.y - circle->from.y;
    float half = sqrtf(max_float(circle->radius * circle->radius - down * down, 0));
    int left = (int)ceilf(clamp_float(circle->from.x - half - first.x, 0, (float)length));
    int right = (int)ceilf(clamp_float(circle->from.x + half - first.x, 0, (float)length));
    memset(row->inside, false, (size_t)length);
    memset(row->inside + left, true, (size_t)(right - left));
}

static void trace_row(Row *row, const Shape *shape, MapView view, Rect seen, int y) {
    if (!shape->is_arc && shape->capsule.inverse_length_squared == 0) {
        trace_circle_row(row, &shape->capsule, pixel_centre(view, seen.x - 1, y), seen.width + 2);
        return;
    }
    for (int x = 0; x < seen.width + 2; x++)
        row->inside[x] = covers(shape, pixel_centre(view, seen.x + x - 1, y));
}

static Shape filled_part(const World *world, uint32_t slot, Shape shape) {
    const ShotRules *rules = &world->shots.rules[slot];
    uint32_t warning_ticks = rules->target == TARGET_NOTHING ? rules->lifetime : rules->delay;
    float progress = min_float((float)(world->shots.flights[slot].age + 1) / (float)warning_ticks, 1);
    if (rules->form == FORM_LINE) {
        Vec2 from = shape.capsule.from;
        return shape_capsule(from, vec2_add(from, vec2_scale(shape.capsule.along, progress)), shape.capsule.radius);
    }
    shape.capsule.radius = shape.inner + (shape.capsule.radius - shape.inner) * progress;
    return shape;
}

static Rect seen_part(const Canvas *canvas, const Shape *shape, MapView view) {
    Box box = shape_bounds(shape);
    int left = (int)clamp_float(box.left - (float)view.left, 0, (float)canvas->width);
    int top = (int)clamp_float(box.top - (float)view.top, 0, (float)canvas->height);
    int right = (int)clamp_float(box.right - (float)view.left + 1, 0, (float)canvas->width);
    int bottom = (int)clamp_float(box.bottom - (float)view.top + 1, 0, (float)canvas->height);
    return (Rect){ left, top, right - left, bottom - top };
}

void areas_draw(Canvas *canvas, const World *world, uint32_t slot, MapView view) {
    const Flight *flight = &world->shots.flights[slot];
    Shape shape = shots_shape(&world->shots.rules[slot], flight, flight->position);
    Shape filled = filled_part(world, slot, shape);
    Rect seen = seen_part(canvas, &shape, view);
    if (seen.width <= 0 || seen.height <= 0)
        return;

    Row rows[3] = { 0 };
    Row filled_row = { 0 };
    trace_row(&rows[0], &shape, view, seen, seen.y - 1);
    trace_row(&rows[1], &shape, view, seen, seen.y);
    uint32_t pixels[ROW_ROOM];
    memset(pixels + seen.width, 0, SIMD_LANES * sizeof *pixels);
    for (int y = 0; y < seen.height; y++) {
        const uint8_t *above = rows[y % 3].inside + 1;
        const uint8_t *here = rows[(y + 1) % 3].inside + 1;
        const uint8_t *below = rows[(y + 2) % 3].inside + 1;
        trace_row(&rows[(y + 2) % 3], &shape, view, seen, seen.y + y + 1);
        trace_row(&filled_row, &filled, view, seen, seen.y + y);

        for (int x = 0; x < seen.width; x++) {
            uint32_t inner = filled_row.inside[x + 1] ? FILLED : FAINT;
            uint32_t pixel = above[x] & below[x] & here[x - 1] & here[x + 1] ? inner : WHITE;
            pixels[x] = here[x] ? pixel : 0;
        }
        Paint paint = { .tint = world->shots.styles[slot].fill };
        canvas_blend_row(canvas, (Rect){ seen.x, seen.y + y, seen.width, 1 }, pixels, paint);
    }
}
