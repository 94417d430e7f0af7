#include "sim/world.h"

#include "sim/spawning.h"
#include "sim/steering.h"

World *world_create(Arena *arena, WorldDesc desc) {
    World *world = arena_push(arena, 1, sizeof(World));
    world->arena = arena;
    world->kernels = kernels_best();
    world->seed = desc.seed;
    world->view_size = desc.view_size;
    world->straggler_margin = 64;
    world->recalls = random_stream(desc.seed, "recalls");
    world->player = (Player){ .facing = { 1, 0 }, .radius = 5, .look = PLAIN_LOOK };
    world->effects.enabled = desc.effects;
    world->effects.random = random_stream(desc.seed, "effects");
    world->scenery.ambient = 0xFFFFFFFF;
    world->scenery.lamps = 1;

    enemies_init(&world->enemies, arena, desc.enemies);
    grid_init(&world->grid, arena, desc.enemies);
    steering_init(&world->crowd, arena, desc.enemies);
    shots_init(&world->shots, arena, desc.shots);
    contacts_init(&world->contacts, arena, desc.shots);
    pickups_init(&world->pickups, arena, desc.pickups);
    events_init(&world->events, arena, desc.enemies + desc.shots + desc.pickups);
    world_add_source(world, "");

    world_load_terrain(world, (TerrainLayout){
                                  .columns = (int)desc.view_size.x / OPEN_GROUND_TILE + 1,
                                  .rows = (int)desc.view_size.y / OPEN_GROUND_TILE + 1,
                                  .tile_size = OPEN_GROUND_TILE,
                                  .start = vec2_scale(desc.view_size, 0.5f),
                              });
    return world;
}

static void follow_player(World *world) {
    camera_follow(world);
    if (world->gravity == 0)
        flow_update(&world->flow, &world->terrain, world->player.position);
}

void world_place_player(World *world, Vec2 position) {
    Player *player = &world->player;
    player->position = terrain_clamp(&world->terrain, position);
    if (world->gravity > 0) {
        runner_place(world, &player->runner, player->position);
        player->position = player->runner.body.position;
    }
    camera_snap(world);
    follow_player(world);
}

static void unstick_everyone(World *world) {
    footing_unstick(world, &world->player.runner.body);
    world->player.position = world->player.runner.body.position;
    for (uint32_t index = 0; index < world->enemies.count; index++) {
        if (!(world->enemies.bodies.flags[index] & BODY_DEAD))
            enemies_place(world, index, enemies_position(&world->enemies, index));
    }
}

bool world_set_gravity(World *world, float gravity, Vec2 player_size) {
    if (gravity > 0 && !walkers_make_room(world))
        return false;
    Footing *body = &world->player.runner.body;
    Vec2 half = vec2_scale(player_size, 0.5f);
    bool is_reshaped = world->gravity == 0 || half.x != body->half.x || half.y != body->half.y;
    world->gravity = gravity;
    if (gravity == 0 || !is_reshaped)
        return true;
    body->half = half;
    world->player.facing = (Vec2){ world->player.facing.x < 0 ? -1 : 1, 0 };
    world_place_player(world, world->player.position);
    unstick_everyone(world);
    return true;
}

bool world_reload_terrain(World *world, TerrainLayout layout) {
    if (!terrain_load(&world->terrain, world->arena, layout))
        return false;
    world->flow = (Flow){ 0 };
    Runner *runner = &world->player.runner;
    if (world->gravity == 0) {
        bool has_room = terrain_is_reachable(&world->terrain, world->player.position);
        world_place_player(world, has_room ? world->player.position : layout.start);
        return true;
    }
    unstick_everyone(world);
    if (isinf(footing_ground_below(world, runner->ledge)))
        runner->ledge = layout.start;
    return true;
}

bool world_load_terrain(World *world, TerrainLayout layout) {
    if (!terrain_load(&world->terrain, world->arena, layout))
        return false;
    world->flow = (Flow){ 0 };
    world->player.runner.ledge = layout.start; /* even if no tile is under it */
    world_place_player(world, layout.start);
    return true;
}

uint32_t world_add_source(World *world, const char *name) {
    if (world->source_count == SOURCE_LIMIT)
        return NO_SLOT;
    world->sources[world->source_count] = (Source){ .criticals = random_stream(world->seed + 1, name) };
    return world->source_count++;
}

const WorldStage WORLD_STAGES[WORLD_STAGE_COUNT] = {
    { "player", player_move },      { "flow field", follow_player }, { "stragglers", spawning_recall_stragglers },
    { "steering", steering_step },  { "grid", grid_build },          { "shots", shots_step },
    { "harm", player_report_harm }, { "pickups", pickups_step },     { "effects", effects_step },
};

void world_step(World *world) {
    for (int stage = 0; stage < WORLD_STAGE_COUNT; stage++)
        WORLD_STAGES[stage].run(world);
    world->tick++;
}

#define HASH_VALUE(hash, value) hash_bytes(hash, &(value), sizeof(value))

/* Each entity is hashed by itself and then folded in, so that the processor can work on several at once. */
static uint64_t fold(uint64_t hash, uint64_t entity) {
    return (hash << 7 | hash >> 57) + entity;
}

static uint64_t hash_enemies(uint64_t hash, const Enemies *enemies) {
    for (uint32_t index = 0; index < enemies->count; index++) {
        const Enemy *enemy = enemies_details(enemies, index);
        float values[] = { enemies->bodies.x[index], enemies->bodies.y[index], enemy->health,
                           (float)enemy->kind,       enemy->knock.x,           enemy->knock.y };
        uint64_t own = HASH_VALUE(index, values);
        hash = fold(hash, enemies->bodies.flags[index] & BODY_AFFECTED ? HASH_VALUE(own, enemy->statuses) : own);
    }
    return hash;
}

uint64_t world_hash(const World *world) {
    uint64_t hash = HASH_VALUE(world->seed, world->tick);
    hash = HASH_VALUE(hash, world->player.position);
    hash = HASH_VALUE(hash, world->recalls);
    if (world->gravity > 0)
        hash = HASH_VALUE(hash, world->player.runner.body.velocity);
    hash = hash_enemies(hash, &world->enemies);

    for (uint32_t i = 0; i < world->shots.count; i++) {
        const Flight *flight = &world->shots.flights[world->shots.live[i]];
        Vec2 values[] = { flight->position, flight->direction };
        hash = fold(hash, HASH_VALUE(flight->age, values));
    }
    for (uint32_t i = 0; i < world->pickups.count; i++) {
        uint32_t slot = world->pickups.live[i];
        Vec2 position = pickups_position(&world->pickups, slot);
        hash = fold(hash, HASH_VALUE(HASH_VALUE(0, position), world->pickups.value[slot]));
    }
    for (uint32_t source = 0; source < world->source_count; source++) {
        hash = HASH_VALUE(hash, world->sources[source].damage);
        hash = HASH_VALUE(hash, world->sources[source].criticals);
    }
    return hash;
}
