/* Enemies under gravity. One that is no ghost takes only the level part of its steering, stops at the edge of a pit,
 * and dies if it falls in. */
#pragma once

#include "sim/footing.h"

/* By slot. It is only kept up under gravity. */
typedef struct {
    Footing body;
    bool is_leaping;     /* it keeps its speed across until it lands */
    Vec2 seen_at, drift; /* where it was a tick ago and how it has moved since, for bots */
} Walker;

/* Returns false when the arena has no room. */
bool walkers_make_room(World *world);

/* Where it stands after being put somewhere. */
Vec2 walkers_place(World *world, uint32_t index, Vec2 position);

/* `step` is its own, and `shove` what it cannot help. */
void walkers_move(World *world, uint32_t index, Vec2 step, Vec2 shove);

/* Launches it so that, on level ground, it would land `across` pixels away. */
void walkers_leap(World *world, uint32_t index, float height, float across);

/* Notes how every enemy has moved. */
void walkers_watch(World *world);
