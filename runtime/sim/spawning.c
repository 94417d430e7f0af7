#include "sim/spawning.h"

#include "sim/world.h"

/* A picture is wider than its body, and must not appear in view. */
static const float PICTURE_MARGIN = 6;

enum {
    TRIES_ON_SIDE = 8,
    TRIES = 64,
    RECALL_TICKS = 16,
};

static Box hidden_beyond(const World *world, float radius) {
    return box_grown(world->view, 2 * radius + PICTURE_MARGIN);
}

bool spawning_is_good_place(const World *world, Vec2 place, float radius) {
    return !box_contains(hidden_beyond(world, radius), place) && terrain_is_reachable(&world->terrain, place);
}

static Side random_side(Random *random, Box box) {
    float width = box.right - box.left;
    float height = box.bottom - box.top;
    bool is_across = random_between(random, 0, width + height) < width;
    bool is_far = random_next(random) & 1;
    if (is_across)
        return is_far ? SIDE_BOTTOM : SIDE_TOP;
    return is_far ? SIDE_RIGHT : SIDE_LEFT;
}

static Vec2 point_on_side(Random *random, Box box, Side side) {
    if (side == SIDE_LEFT || side == SIDE_RIGHT)
        return (Vec2){ side == SIDE_LEFT ? box.left : box.right, random_between(random, box.top, box.bottom) };
    return (Vec2){ random_between(random, box.left, box.right), side == SIDE_TOP ? box.top : box.bottom };
}

bool spawning_find_place(const World *world, Random *random, Side side, float radius, Vec2 *place) {
    for (int try = 0; try < TRIES; try++) {
        /* Each try may go a little further out, past whatever blocked the last. */
        Box box = box_grown(hidden_beyond(world, radius), random_between(random, 1, 12 + (float)try));
        bool keeps_to_side = side != SIDE_ANY && try < TRIES_ON_SIDE;
        *place = point_on_side(random, box, keeps_to_side ? side : random_side(random, box));
        if (terrain_is_reachable(&world->terrain, *place))
            return true;
    }
    return false;
}

Side spawning_side_of(Box view, Vec2 position) {
    float beyond_x = max_float(view.left - position.x, position.x - view.right);
    float beyond_y = max_float(view.top - position.y, position.y - view.bottom);
    if (beyond_x > beyond_y)
        return position.x < view.left ? SIDE_LEFT : SIDE_RIGHT;
    return position.y < view.top ? SIDE_TOP : SIDE_BOTTOM;
}

void spawning_recall_stragglers(World *world) {
    if (world->tick % RECALL_TICKS != 0 || world->gravity > 0)
        return;
    Enemies *enemies = &world->enemies;
    Box kept = box_grown(world->view, world->straggler_margin);

    for (uint32_t index = 0; index < enemies->count; index++) {
        if (enemies->bodies.flags[index] & (BODY_DEAD | BODY_STAYS))
            continue;
        Vec2 position = enemies_position(enemies, index);
        float radius = enemies->bodies.radius[index];
        if (box_contains(box_grown(kept, 2 * radius), position))
            continue;

        Vec2 place;
        Side opposite = (spawning_side_of(world->view, position) + 2) % SIDE_ANY;
        if (spawning_find_place(world, &world->recalls, opposite, radius, &place)) {
            enemies_place(world, index, place);
            enemies_details(enemies, index)->heading = vec2_unit(vec2_subtract(world->player.position, place));
        }
    }
}
