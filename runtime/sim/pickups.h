/* The pickup pool and the magnet. Kinds that merge, such as gems, may fill three quarters of the pool; past that a new
 * one adds its value to the nearest of its kind, so that none is lost. Any other is refused and counted when the pool
 * is full. */
#pragma once

#include "sim/types.h"

enum {
    PICKUP_KIND_LIMIT = 256,
    PICKUP_TIERS = 4,
    PICKUP_RADIUS_LIMIT = 64,
};

typedef struct {
    float radius;
    bool magnetic, merges;
    Look look;
    float tier_value[PICKUP_TIERS]; /* from this value up it shows the clip beside it, if there is one */
    uint32_t tier_clip[PICKUP_TIERS];
} PickupKind;

typedef struct {
    Handles handles;
    uint32_t count;
    uint32_t *live; /* slots, with the ended ones until the step is over */
    float *x, *y;
    float *pull; /* its speed toward the player; 0 until the magnet has it */
    double *value;
    uint32_t *kind, *born;
    PickupKind *kinds;
    uint32_t merged;
} Pickups;

void pickups_init(Pickups *pickups, Arena *arena, uint32_t capacity);

/* Returns the new pickup, the one that it merged into, or 0 when it was refused. */
Handle pickups_drop(World *world, uint32_t kind, Vec2 position, double value);

/* Starts every magnetic pickup within this distance flying to the player. */
void pickups_attract(World *world, float range);

void pickups_step(World *world);

static inline Vec2 pickups_position(const Pickups *pickups, uint32_t slot) {
    return (Vec2){ pickups->x[slot], pickups->y[slot] };
}
