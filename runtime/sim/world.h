/* Everything that the simulation knows. It lives in one arena, and its step allocates nothing and calls no script. */
#pragma once

#include "sim/camera.h"
#include "sim/contacts.h"
#include "sim/damage.h"
#include "sim/effects.h"
#include "sim/events.h"
#include "sim/flow.h"
#include "sim/kernels.h"
#include "sim/pickups.h"
#include "sim/platforms.h"
#include "sim/player.h"
#include "sim/shots.h"
#include "sim/statuses.h"

enum {
    LIGHT_LIMIT = 32,
    FIGURE_LIMIT = 64,
};

/* A light that a script has placed. */
typedef struct {
    Vec2 position;
    float radius;
    uint32_t color;
} Light;

/* Someone or something that a script has placed. It stands among the creatures, and nothing touches it. */
typedef struct {
    Look look;
    Vec2 position;
    float lift; /* pixels above the ground; it then casts no shadow */
    bool mirrored;
} Figure;

/* What is drawn besides the entities. */
typedef struct {
    uint32_t map;     /* an interned map */
    uint32_t ambient; /* the light everywhere; white leaves pictures as they are */
    float lamps;      /* how much of the map's own lights shows, from 0 to 1 */
    Light lights[LIGHT_LIMIT];
    Figure figures[FIGURE_LIMIT];
} Scenery;

struct World {
    Arena *arena;
    const Kernels *kernels;
    uint64_t seed;
    uint32_t tick;

    Terrain terrain;
    Flow flow;
    float gravity; /* 0 for a world that is seen from above */
    Player player;
    Camera camera;
    Vec2 view_size;
    Box view;               /* what the camera shows; rules such as "off screen" depend on it */
    float straggler_margin; /* how far outside the view an enemy may fall behind */
    Random recalls;

    Enemies enemies;
    Grid grid;
    Crowd crowd;
    Shots shots;
    Contacts contacts;
    Pickups pickups;
    Events events;
    StatusKind status_kinds[STATUS_KIND_LIMIT];
    Source sources[SOURCE_LIMIT];
    uint32_t source_count;

    Effects effects;
    Scenery scenery;
    Platforms platforms;
};

typedef struct {
    uint64_t seed;
    uint32_t enemies, shots, pickups; /* capacities */
    Vec2 view_size;
    bool effects;
} WorldDesc;

/* It starts with open ground of the view's size, and with source 0 for damage that nothing is credited with. */
World *world_create(Arena *arena, WorldDesc desc);

/* Replaces the ground and puts the player at its start. Returns false when the arena has no room. */
bool world_load_terrain(World *world, TerrainLayout layout);

/* The same, but the player and the view stay as they are, as far as there is room. */
bool world_reload_terrain(World *world, TerrainLayout layout);

void world_place_player(World *world, Vec2 position);

/* Above 0 the world is seen from the side, and the player is a box of `player_size`. Returns false when the arena
 * has no room. */
bool world_set_gravity(World *world, float gravity, Vec2 player_size);

/* Returns NO_SLOT when there are too many. */
uint32_t world_add_source(World *world, const char *name);

typedef struct {
    const char *name;
    void (*run)(World *world);
} WorldStage;

enum {
    WORLD_STAGE_COUNT = 9
};

extern const WorldStage WORLD_STAGES[WORLD_STAGE_COUNT];

/* Runs the stages in order, and counts the tick. */
void world_step(World *world);

/* Sums up what decides the run. Looks and effects are left out. */
uint64_t world_hash(const World *world);

static inline uint32_t world_tick_after(const World *world, uint32_t ticks) {
    return ticks > FOREVER - world->tick ? FOREVER : world->tick + ticks;
}
