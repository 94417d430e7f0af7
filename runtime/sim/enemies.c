#include "sim/enemies.h"

#include <assert.h>

#include "base/simd.h"
#include "sim/world.h"

/* Bodies on exactly one spot would have no direction in which to part, so each starts this little way off it. */
static const float SPAWN_JITTER = 1.0f / 64;

/* The kernels look for walls only in the next tiles, so their step and push together stay under the least tile, 8. */
static const float PLAIN_SPEED_LIMIT = 7 - PUSH_LIMIT;

void bodies_init(Bodies *bodies, Arena *arena, uint32_t capacity) {
    size_t room = capacity + SIMD_LANES;
    bodies->x = arena_push(arena, room, sizeof(float));
    bodies->y = arena_push(arena, room, sizeof(float));
    bodies->radius = arena_push(arena, room, sizeof(float));
    bodies->speed = arena_push(arena, room, sizeof(float));
    bodies->slot = arena_push(arena, room, sizeof(uint32_t));
    bodies->flags = arena_push(arena, room, sizeof(uint32_t));
}

void enemies_init(Enemies *enemies, Arena *arena, uint32_t capacity) {
    handles_init(&enemies->handles, arena, capacity);
    bodies_init(&enemies->bodies, arena, capacity);
    enemies->index_of = arena_push(arena, capacity, sizeof(uint32_t));
    enemies->details = arena_push(arena, capacity, sizeof(Enemy));
    enemies->kinds = arena_push(arena, ENEMY_KIND_LIMIT, sizeof(EnemyKind));
    enemies->alive_by_kind = arena_push(arena, ENEMY_KIND_LIMIT, sizeof(uint32_t));
}

void enemies_set_movement(World *world, uint32_t index, Movement movement, float speed) {
    Enemies *enemies = &world->enemies;
    Enemy *enemy = enemies_details(enemies, index);
    enemy->movement = movement;
    enemy->speed = speed;
    enemy->dash_stage = DASH_APPROACH;
    enemies->bodies.speed[index] = speed;

    bool is_plain = movement == MOVE_CHASE && speed <= PLAIN_SPEED_LIMIT && enemies->kinds[enemy->kind].knockback > 0;
    bodies_set_flag(&enemies->bodies, index, BODY_STEERED, !is_plain);
}

static void take_kind_values(World *world, uint32_t index) {
    Enemies *enemies = &world->enemies;
    Enemy *enemy = enemies_details(enemies, index);
    const EnemyKind *kind = &enemies->kinds[enemy->kind];

    float share = enemy->health / enemy->max_health;
    enemy->max_health = max_float(kind->health * enemy->health_scale, 0.001f);
    enemy->health = enemy->max_health * share;

    enemies->alive += enemies->bodies.flags[index] & BODY_SCENERY ? 1 : 0;
    enemies->alive -= kind->scenery ? 1 : 0;
    enemies->bodies.radius[index] = kind->radius;
    bodies_set_flag(&enemies->bodies, index, BODY_GHOST, kind->ghost);
    bodies_set_flag(&enemies->bodies, index, BODY_STAYS, kind->stays);
    bodies_set_flag(&enemies->bodies, index, BODY_SCENERY, kind->scenery);
    grid_loosen(world, index);
}

/* One that is carrying out a script's order goes on with it, and one in mid-dash finishes the dash. */
static void take_new_movement(World *world, uint32_t index, const EnemyKind *old) {
    Enemy *enemy = enemies_details(&world->enemies, index);
    const EnemyKind *kind = &world->enemies.kinds[enemy->kind];
    bool has_order = enemy->movement != old->movement || enemy->speed != old->speed;
    uint32_t movement = has_order ? enemy->movement : kind->movement;
    uint32_t dash_stage = movement == enemy->movement ? enemy->dash_stage : DASH_APPROACH;
    enemies_set_movement(world, index, movement, has_order ? enemy->speed : kind->speed);
    enemy->dash_stage = dash_stage;
}

void enemies_define(World *world, uint32_t kind, const EnemyKind *values) {
    Enemies *enemies = &world->enemies;
    assert(kind <= enemies->kind_count && kind < ENEMY_KIND_LIMIT);
    EnemyKind old = enemies->kinds[kind];
    enemies->kinds[kind] = *values;
    if (kind == enemies->kind_count) {
        enemies->kind_count++;
        return;
    }

    for (uint32_t index = 0; index < enemies->count; index++) {
        if (!(enemies->bodies.flags[index] & BODY_DEAD) && enemies_details(enemies, index)->kind == kind) {
            take_kind_values(world, index);
            take_new_movement(world, index, &old);
        }
    }
}

Handle enemies_spawn(World *world, EnemySpawn spawn) {
    Enemies *enemies = &world->enemies;
    uint32_t slot = handles_take(&enemies->handles);
    if (slot == NO_SLOT)
        return 0;

    uint32_t index = enemies->count++;
    enemies->alive++;
    enemies->alive_by_kind[spawn.kind]++;
    enemies->index_of[slot] = index;
    enemies->bodies.slot[index] = slot;
    enemies->bodies.flags[index] = 0;
    enemies->details[slot] = (Enemy){
        .kind = spawn.kind,
        .health = 1,
        .max_health = 1,
        .health_scale = spawn.health_scale,
        .damage_scale = spawn.damage_scale,
        .heading = vec2_unit(vec2_subtract(world->player.position, spawn.position)),
        .born = world->tick,
    };
    take_kind_values(world, index);
    enemies_set_movement(world, index, enemies->kinds[spawn.kind].movement, enemies->kinds[spawn.kind].speed);

    Handle handle = handles_of(&enemies->handles, slot);
    if (enemies->kinds[spawn.kind].knockback > 0) {
        Random jitter = { handle };
        spawn.position.x += random_between(&jitter, -SPAWN_JITTER, SPAWN_JITTER);
        spawn.position.y += random_between(&jitter, -SPAWN_JITTER, SPAWN_JITTER);
    }
    enemies_place(world, index, spawn.position);
    return handle;
}

uint32_t enemies_find(const Enemies *enemies, Handle handle) {
    uint32_t slot = handles_find(&enemies->handles, handle);
    return slot == NO_SLOT ? NO_SLOT : enemies->index_of[slot];
}

void enemies_remove(World *world, uint32_t index) {
    Enemies *enemies = &world->enemies;
    enemies->alive -= enemies->bodies.flags[index] & BODY_SCENERY ? 0 : 1;
    enemies->alive_by_kind[enemies_details(enemies, index)->kind]--;
    enemies->bodies.flags[index] |= BODY_DEAD;
    handles_retire(&enemies->handles, enemies->bodies.slot[index]);
}

void enemies_place(World *world, uint32_t index, Vec2 position) {
    position = terrain_clamp(&world->terrain, position);
    if (world->gravity > 0)
        position = terrain_clamp(&world->terrain, walkers_place(world, index, position));
    world->enemies.bodies.x[index] = position.x;
    world->enemies.bodies.y[index] = position.y;
    grid_loosen(world, index);
}
