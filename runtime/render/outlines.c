#include "render/outlines.h"

#include "sim/kernels.h"

static const uint32_t VEIL = 0x500D0716, GRID_LINE = 0x24FFFFFF, WALL = 0x584F7DFF;
static const uint32_t OCCUPIED_CELL = 0x20FFFFFF, CROWDED_CELL = 0x70FF9F43;
static const uint32_t ENEMY = 0xFFFF9F43, SCENERY = 0xFFA394B3, PICKUP = 0xFFB4D96C, PLAYER = 0xFFFFFFFF;
static const uint32_t SHOT_COLORS[] = {
    [TARGET_ENEMIES] = 0xFF74D0F1,
    [TARGET_PLAYER] = 0xFFFF3D8B,
    [TARGET_NOTHING] = 0xFFFFD700,
};

enum {
    STEP_LIMIT = 8192 /* dots in one line or curve */
};

typedef struct {
    Canvas *screen;
    Vec2 corner; /* the place in the world of the screen's top left */
    float scale;
    uint32_t color;
} Pen;

static Vec2 on_screen(const Pen *pen, Vec2 place) {
    return vec2_scale(vec2_subtract(place, pen->corner), pen->scale);
}

static void dot(const Pen *pen, Vec2 place) {
    Vec2 at = on_screen(pen, place);
    if (at.x >= 0 && at.y >= 0 && at.x < (float)pen->screen->width && at.y < (float)pen->screen->height)
        *canvas_at(pen->screen, (int)at.x, (int)at.y) = pen->color;
}

static int steps_along(const Pen *pen, float length) {
    return (int)clamp_float(length * pen->scale + 1, 1, STEP_LIMIT);
}

static void line(const Pen *pen, Vec2 from, Vec2 along) {
    int steps = steps_along(pen, sqrtf(vec2_dot(along, along)));
    for (int step = 0; step <= steps; step++)
        dot(pen, vec2_add(from, vec2_scale(along, (float)step / (float)steps)));
}

static Vec2 turned(Vec2 vector, Vec2 turn) {
    return (Vec2){ vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x };
}

/* Clockwise from the end of `spoke`. */
static void curve(const Pen *pen, Vec2 centre, Vec2 spoke, float degrees) {
    int steps = steps_along(pen, sqrtf(vec2_dot(spoke, spoke)) * degrees * (float)M_PI / 180);
    Vec2 turn = vec2_from_angle(degrees / (float)steps);
    for (int step = 0; step <= steps; step++) {
        dot(pen, vec2_add(centre, spoke));
        spoke = turned(spoke, turn);
    }
}

static void circle(Pen *pen, Vec2 centre, float radius, uint32_t color) {
    pen->color = color;
    curve(pen, centre, (Vec2){ radius, 0 }, 360);
}

static void draw_capsule(const Pen *pen, const Capsule *capsule) {
    Vec2 way = capsule->inverse_length_squared > 0 ? vec2_unit(capsule->along) : (Vec2){ 1, 0 };
    Vec2 right = vec2_scale((Vec2){ -way.y, way.x }, capsule->radius);
    Vec2 left = vec2_scale(right, -1);
    curve(pen, capsule->from, right, 180);
    curve(pen, vec2_add(capsule->from, capsule->along), left, 180);
    line(pen, vec2_add(capsule->from, right), capsule->along);
    line(pen, vec2_add(capsule->from, left), capsule->along);
}

static void draw_arc(const Pen *pen, const Shape *shape, float degrees) {
    Vec2 centre = shape->capsule.from;
    Vec2 edges[] = { turned(shape->facing, (Vec2){ shape->half.x, -shape->half.y }),
                     turned(shape->facing, shape->half) };
    curve(pen, centre, vec2_scale(edges[0], shape->capsule.radius), degrees);
    curve(pen, centre, vec2_scale(edges[0], shape->inner), degrees);
    for (size_t i = 0; i < COUNT_OF(edges) && degrees < 360; i++) {
        line(pen, vec2_add(centre, vec2_scale(edges[i], shape->inner)),
             vec2_scale(edges[i], shape->capsule.radius - shape->inner));
    }
}

static void fill_square(const Pen *pen, Vec2 corner, float side, uint32_t color) {
    Vec2 at = on_screen(pen, corner);
    int pixels = (int)(side * pen->scale);
    canvas_fill(pen->screen, (Rect){ (int)floorf(at.x), (int)floorf(at.y), pixels, pixels }, color);
}

static void draw_walls(const Pen *pen, const Terrain *terrain, Box view) {
    for (int row = terrain_row(terrain, view.top); row <= terrain_row(terrain, view.bottom); row++) {
        for (int column = terrain_column(terrain, view.left); column <= terrain_column(terrain, view.right); column++) {
            Vec2 corner = vec2_scale((Vec2){ (float)column, (float)row }, terrain->tile_size);
            if (terrain_tile(terrain, column, row) & TILE_SOLID)
                fill_square(pen, corner, terrain->tile_size, WALL);
        }
    }
}

static void draw_grid(const Pen *pen, const Grid *grid, Box view) {
    Vec2 first = on_screen(pen, grid->origin);
    int side = (int)(GRID_CELL * pen->scale);
    for (int x = (int)floorf(first.x) % side; x < pen->screen->width; x += side)
        canvas_fill(pen->screen, (Rect){ x, 0, 1, pen->screen->height }, GRID_LINE);
    for (int y = (int)floorf(first.y) % side; y < pen->screen->height; y += side)
        canvas_fill(pen->screen, (Rect){ 0, y, pen->screen->width, 1 }, GRID_LINE);

    for (int row = 1; row < grid->rows - 1; row++) {
        for (int column = 1; column < grid->columns - 1; column++) {
            int cell = row * grid->columns + column;
            uint32_t bodies = grid->first[cell + 1] - grid->first[cell];
            Vec2 corner = vec2_add(grid->origin, vec2_scale((Vec2){ (float)column, (float)row }, GRID_CELL));
            if (bodies > 0 && box_contains(box_grown(view, GRID_CELL), corner))
                fill_square(pen, corner, GRID_CELL, bodies > PUSHERS_PER_CELL ? CROWDED_CELL : OCCUPIED_CELL);
        }
    }
}

static void draw_bodies(Pen *pen, const World *world) {
    const Pickups *pickups = &world->pickups;
    for (uint32_t i = 0; i < pickups->count; i++) {
        uint32_t slot = pickups->live[i];
        circle(pen, pickups_position(pickups, slot), pickups->kinds[pickups->kind[slot]].radius, PICKUP);
    }

    const Bodies *bodies = &world->enemies.bodies;
    for (uint32_t index = 0; index < world->enemies.count; index++) {
        Vec2 position = enemies_position(&world->enemies, index);
        if (!(bodies->flags[index] & BODY_DEAD) &&
            box_contains(box_grown(world->view, bodies->radius[index]), position))
            circle(pen, position, bodies->radius[index], bodies->flags[index] & BODY_SCENERY ? SCENERY : ENEMY);
    }
    circle(pen, world->player.position, world->player.radius, PLAYER);
}

static void draw_shots(Pen *pen, const Shots *shots) {
    for (uint32_t i = 0; i < shots->count; i++) {
        const ShotRules *rules = &shots->rules[shots->live[i]];
        const Flight *flight = &shots->flights[shots->live[i]];
        Shape shape = shots_shape(rules, flight, flight->position);
        pen->color = SHOT_COLORS[flight->age < rules->delay ? TARGET_NOTHING : rules->target];
        if (shape.is_arc)
            draw_arc(pen, &shape, min_float(rules->degrees, 360));
        else
            draw_capsule(pen, &shape.capsule);
    }
}

void outlines_draw(Canvas *screen, const World *world) {
    Vec2 room = { (float)screen->width, (float)screen->height };
    float scale = floorf(min_float(room.x / world->view_size.x, room.y / world->view_size.y));
    Vec2 margin = vec2_scale(vec2_subtract(vec2_scale(room, 1 / scale), world->view_size), 0.5f);
    Pen pen = { screen, vec2_subtract((Vec2){ world->view.left, world->view.top }, margin), scale, PLAYER };

    canvas_fill(screen, (Rect){ 0, 0, screen->width, screen->height }, VEIL);
    draw_walls(&pen, &world->terrain, world->view);
    draw_grid(&pen, &world->grid, world->view);
    draw_bodies(&pen, world);
    draw_shots(&pen, &world->shots);
}
