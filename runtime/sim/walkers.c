#include "sim/walkers.h"

#include <string.h>

#include "sim/world.h"

static const float LEAST_DROP = 8; /* that counts as an edge */

static Walker *walker_of(World *world, uint32_t index) {
    return &world->enemies.walkers[world->enemies.bodies.slot[index]];
}

/* It is never wider than a tile, so that it fits the pits and gaps that the player does. */
static Vec2 half_size(const World *world, uint32_t index) {
    float radius = world->enemies.bodies.radius[index];
    return (Vec2){ min_float(radius, world->terrain.tile_size * 0.45f), radius };
}

bool walkers_make_room(World *world) {
    Enemies *enemies = &world->enemies;
    size_t size = enemies->handles.capacity * sizeof(Walker);
    if (!enemies->walkers && (enemies->walkers = arena_resize(world->arena, NULL, 0, size)))
        memset(enemies->walkers, 0, size);
    return enemies->walkers != NULL;
}

Vec2 walkers_place(World *world, uint32_t index, Vec2 position) {
    Walker *walker = walker_of(world, index);
    walker->body = (Footing){ position, half_size(world, index) };
    walker->is_leaping = false;
    if (!(world->enemies.bodies.flags[index] & BODY_GHOST))
        footing_unstick(world, &walker->body);
    if (enemies_details(&world->enemies, index)->born == world->tick)
        walker->seen_at = walker->body.position;
    return walker->body.position;
}

/* It goes over an edge only to come down to the player, and never out over a pit. */
static bool balks(const World *world, const Footing *body, float step) {
    float feet = footing_box(body).bottom;
    float ahead = body->position.x + step + copysignf(body->half.x, step);
    float ground = footing_ground_below(world, (Vec2){ ahead, feet });
    float player_feet = footing_box(&world->player.runner.body).bottom;
    return body->ground ? body->ground == GROUND_TILE && ground > max_float(feet, player_feet) + LEAST_DROP
                        : isinf(ground);
}

void walkers_move(World *world, uint32_t index, Vec2 step, Vec2 shove) {
    const EnemyKind *kind = enemies_kind(&world->enemies, index);
    Walker *walker = walker_of(world, index);
    Footing *body = &walker->body;
    if (body->half.y != kind->radius)
        walkers_place(world, index, body->position);

    float wanted = (balks(world, body, step.x) ? 0 : step.x) + shove.x;
    if (!walker->is_leaping)
        body->velocity.x = wanted;
    body->drops = kind->heavy;
    footing_fall(world, body, 1);
    footing_move(world, body, world->tick);

    bool meets_wall = body->ground && !walker->is_leaping && wanted * step.x > 0 && body->velocity.x == 0;
    walker->is_leaping &= body->ground == GROUND_NONE;
    if (meets_wall && kind->jump_height > 0)
        body->velocity.y = -footing_jump_speed(world, kind->jump_height);

    Vec2 position = terrain_clamp(&world->terrain, body->position);
    world->enemies.bodies.x[index] = position.x;
    world->enemies.bodies.y[index] = position.y;
    if (footing_box(body).top > world->terrain.size.y)
        damage_kill(world, index, 0);
}

void walkers_leap(World *world, uint32_t index, float height, float across) {
    Walker *walker = walker_of(world, index);
    float speed = footing_jump_speed(world, max_float(height, 1));
    walker->body.velocity = (Vec2){ across * world->gravity / (2 * speed), -speed };
    walker->body.ground = GROUND_NONE;
    walker->is_leaping = true;
}

void walkers_watch(World *world) {
    for (uint32_t index = 0; index < world->enemies.count; index++) {
        if (world->enemies.bodies.flags[index] & BODY_DEAD)
            continue;
        Walker *walker = walker_of(world, index);
        Vec2 position = enemies_position(&world->enemies, index);
        walker->drift = vec2_subtract(position, walker->seen_at);
        walker->seen_at = position;
    }
}
