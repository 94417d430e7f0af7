#include "sim/world.h"

#include "sim/spawning.h"
#include "sim/steering.h"

enum {
    OPEN_GROUND_TILE = 16
};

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

/* The view is on whole pixels, so that the player stands still on screen while the ground scrolls. */
static float view_start(float player, float view_size, float map_size) {
    if (map_size <= view_size)
        return floorf((map_size - view_size) / 2);
    return clamp_float(floorf(player) - floorf(view_size / 2), 0, map_size - view_size);
}

static void follow_player(World *world) {
    Vec2 size = world->view_size;
    float left = view_start(world->player.position.x, size.x, world->terrain.size.x);
    float top = view_start(world->player.position.y, size.y, world->terrain.size.y);
    world->view = (Box){ left, top, left + size.x, top + size.y };
    flow_update(&world->flow, &world->terrain, world->player.position);
}

void world_place_player(World *world, Vec2 position) {
    world->player.position = terrain_clamp(&world->terrain, position);
    follow_player(world);
}

bool world_load_terrain(World *world, TerrainLayout layout) {
    if (!terrain_load(&world->terrain, world->arena, layout))
        return false;
    world->flow = (Flow){ 0 };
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
