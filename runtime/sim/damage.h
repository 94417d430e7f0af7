/* Damage to enemies. All of it passes through here and is credited to a source, such as a weapon. */
#pragma once

#include "sim/types.h"

enum {
    SOURCE_LIMIT = 1024
};

typedef struct {
    double damage; /* health really taken, so without overkill */
    uint32_t kills;
    Random criticals;
} Source;

typedef struct {
    float damage;
    uint32_t source;
    float critical_chance, critical_factor;
    float knockback; /* pixels, for an enemy that takes all of it */
    uint32_t status, status_ticks;
    float status_power;
    uint32_t spark_clip; /* shown in place of the game's own; may be 0 */
    bool quiet;          /* no flash, spark or sound */
} Hit;

/* Returns the damage dealt. A kill removes the enemy and adds an event. */
float damage_enemy(World *world, uint32_t index, const Hit *hit);

/* The same, with the hit's knockback along a unit vector. */
float damage_enemy_toward(World *world, uint32_t index, const Hit *hit, Vec2 direction);

/* Whatever its health. */
void damage_kill(World *world, uint32_t index, uint32_t source);
