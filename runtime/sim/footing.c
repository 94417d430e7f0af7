#include "sim/footing.h"

#include "sim/world.h"

static const float FREE_FALL_TICKS = 26;      /* of gravity, after which a fall gets no faster */
static const float BEHIND = 2 * FOOTING_SKIN; /* an edge that has been passed by less than this still stops a body */

enum {
    CORNER_SLIP = 4 /* pixels */
};

static uint8_t tile_at(const Terrain *terrain, int column, int row) {
    bool is_below = row >= terrain->rows && column >= 0 && column < terrain->columns;
    return is_below ? 0 : terrain_tile(terrain, column, row);
}

static int tile_of(const Terrain *terrain, float pixels) {
    return (int)floorf(clamp_float(pixels / terrain->tile_size, -1, TERRAIN_SIDE_LIMIT));
}

/* A box as seen along an axis: where it begins and ends on that axis, and on the other. */
typedef struct {
    float from, to, side_from, side_to;
} Extent;

static Extent extent_of(Box box, bool is_upright) {
    return is_upright ? (Extent){ box.top, box.bottom, box.left, box.right }
                      : (Extent){ box.left, box.right, box.top, box.bottom };
}

/* Shortens a step so that it ends at an obstacle that lies ahead. */
static float stop_at(Extent body, float near, float far, float step) {
    if (step > 0 && near >= body.to - BEHIND)
        return min_float(step, near - body.to);
    if (step < 0 && far <= body.from + BEHIND)
        return max_float(step, far - body.from);
    return step;
}

static float sweep_tiles(const Terrain *terrain, Extent body, bool is_upright, float step, uint8_t blocking) {
    int way = step > 0 ? 1 : -1;
    float front = step > 0 ? body.to : body.from;
    int last = tile_of(terrain, front + step);
    int first_side = tile_of(terrain, body.side_from + FOOTING_SKIN);
    int last_side = tile_of(terrain, body.side_to - FOOTING_SKIN);

    for (int line = tile_of(terrain, front - (float)way * BEHIND); line != last + way; line += way) {
        float near = (float)line * terrain->tile_size;
        float allowed = stop_at(body, near, near + terrain->tile_size, step);
        for (int side = first_side; side <= last_side && allowed != step; side++) {
            if ((is_upright ? tile_at(terrain, side, line) : tile_at(terrain, line, side)) & blocking)
                return allowed;
        }
    }
    return step;
}

/* How much of a step along one axis is free. */
static float sweep(const World *world, const Footing *body, bool is_upright, float step) {
    if (step == 0)
        return 0;
    Extent own = extent_of(footing_box(body), is_upright);
    bool lands = is_upright && step > 0 && !body->drops;
    float allowed = sweep_tiles(&world->terrain, own, is_upright, step, TILE_SOLID | (lands ? TILE_ONE_WAY : 0));

    for (int i = 0; i < world->platforms.count; i++) {
        if (!world->platforms.items[i].is_solid)
            continue;
        Extent block = extent_of(world->platforms.items[i].home, is_upright);
        if (block.side_from >= own.side_to - FOOTING_SKIN || block.side_to <= own.side_from + FOOTING_SKIN)
            continue;
        float to_block = stop_at(own, block.from, block.to, step);
        allowed = step > 0 ? min_float(allowed, to_block) : max_float(allowed, to_block);
    }
    return allowed;
}

/* Returns false when it was stopped short. */
static bool advance(const World *world, Footing *body, bool is_upright, float step) {
    float allowed = sweep(world, body, is_upright, step);
    *(is_upright ? &body->position.y : &body->position.x) += allowed;
    return allowed == step;
}

/* Tries the step again from a few pixels to one side. */
static bool slip_round(const World *world, Footing *body, bool is_upright, float step, float side) {
    Footing moved = *body;
    for (int pixel = 0; pixel < CORNER_SLIP && advance(world, &moved, !is_upright, side); pixel++) {
        if (sweep(world, &moved, is_upright, step) == step) {
            *body = moved;
            return advance(world, body, is_upright, step);
        }
    }
    return false;
}

static void move_across(const World *world, Footing *body) {
    float step = body->velocity.x;
    bool may_climb = body->velocity.y >= 0 && sweep(world, body, false, step) != step;
    if (!(may_climb && slip_round(world, body, false, step, -1)) && !advance(world, body, false, step))
        body->velocity.x = 0;
}

static void move_upright(const World *world, Footing *body, float step) {
    bool bumps = step < 0 && sweep(world, body, true, step) != step;
    if (bumps && body->velocity.x >= 0 && slip_round(world, body, true, step, 1))
        return;
    if (bumps && body->velocity.x <= 0 && slip_round(world, body, true, step, -1))
        return;
    if (advance(world, body, true, step))
        return;
    body->velocity.y = 0;
    body->ground = step > 0 ? GROUND_TILE : GROUND_NONE;
}

/* A platform catches feet that were above it and would now be below it, whichever of the two has moved. */
static void land_on_platforms(const World *world, Footing *body, float feet_before, uint32_t tick) {
    for (int i = 0; i < world->platforms.count; i++) {
        const Platform *platform = &world->platforms.items[i];
        Box own = footing_box(body);
        if (platform->is_solid || !platform_comes_between(platform, own.left, own.right))
            continue;
        Box next = platform_box(platform, tick + 1);
        bool is_over = next.left < own.right - FOOTING_SKIN && next.right > own.left + FOOTING_SKIN;
        bool has_crossed = own.bottom >= next.top && feet_before <= platform_box(platform, tick).top + BEHIND;
        if (is_over && has_crossed && advance(world, body, true, next.top - own.bottom)) {
            body->velocity.y = 0;
            body->ground = GROUND_PLATFORM + (uint32_t)i;
        }
    }
}

static Vec2 carry_of(const World *world, const Footing *body, uint32_t tick) {
    if (body->ground < GROUND_PLATFORM)
        return (Vec2){ 0, 0 };
    const Platform *platform = &world->platforms.items[body->ground - GROUND_PLATFORM];
    Box now = platform_box(platform, tick);
    Box next = platform_box(platform, tick + 1);
    return (Vec2){ next.left - now.left, next.top - now.top };
}

void footing_move(const World *world, Footing *body, uint32_t tick) {
    Vec2 carry = carry_of(world, body, tick);
    float feet_before = footing_box(body).bottom;
    body->ground = GROUND_NONE;
    advance(world, body, false, carry.x);
    move_across(world, body);
    move_upright(world, body, body->velocity.y + (body->velocity.y >= 0 ? max_float(carry.y, 0) : 0));
    if (!body->drops)
        land_on_platforms(world, body, feet_before, tick);
}

void footing_fall(const World *world, Footing *body, float weight) {
    body->velocity.y = min_float(body->velocity.y + world->gravity * weight, world->gravity * FREE_FALL_TICKS);
}

float footing_jump_speed(const World *world, float height) {
    /* Gravity comes before each move, which costs half a tick of it. */
    return sqrtf(2 * world->gravity * max_float(height, 0)) + world->gravity / 2;
}

bool footing_is_in_solid(const World *world, const Footing *body) {
    const Terrain *terrain = &world->terrain;
    Box box = box_grown(footing_box(body), -BEHIND);
    for (int row = tile_of(terrain, box.top); row <= tile_of(terrain, box.bottom); row++) {
        for (int column = tile_of(terrain, box.left); column <= tile_of(terrain, box.right); column++) {
            if (tile_at(terrain, column, row) & TILE_SOLID)
                return true;
        }
    }
    for (int i = 0; i < world->platforms.count; i++) {
        if (world->platforms.items[i].is_solid && box_overlaps(world->platforms.items[i].home, box))
            return true;
    }
    return false;
}

void footing_unstick(const World *world, Footing *body) {
    const Terrain *terrain = &world->terrain;
    float inset = min_float(body->half.x, terrain->size.x / 2);
    body->position.x = clamp_float(body->position.x, inset, terrain->size.x - inset);
    if (!footing_is_in_solid(world, body))
        return;

    Footing moved = *body;
    int own_row = min_int(tile_of(terrain, footing_box(body).bottom), terrain->rows);
    for (int tried = 0; tried < terrain->rows; tried++) {
        int row = tried < own_row ? own_row - tried : tried + 1; /* upward to the top, and then downward */
        moved.position.y = (float)row * terrain->tile_size - body->half.y;
        if (!footing_is_in_solid(world, &moved)) {
            *body = moved;
            return;
        }
    }
}

float footing_ground_below(const World *world, Vec2 point) {
    const Terrain *terrain = &world->terrain;
    int column = terrain_column(terrain, point.x);
    for (int row = max_int(tile_of(terrain, point.y), 0); row < terrain->rows; row++) {
        float top = (float)row * terrain->tile_size;
        uint8_t tile = terrain_tile(terrain, column, row);
        if (tile & TILE_SOLID || (tile & TILE_ONE_WAY && top >= point.y - BEHIND))
            return top;
    }
    return INFINITY;
}
