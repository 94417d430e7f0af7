/* Status effects on enemies. An enemy has at most four; a fifth replaces the one that would end first. */
#pragma once

#include "sim/enemies.h"

/* Multipliers. */
typedef struct {
    float speed, damage_dealt, damage_taken;
} StatusEffect;

typedef struct {
    StatusEffect effect;
    uint32_t pulse_ticks; /* how often it deals its power as damage */
    uint32_t tint;
    uint32_t mark_clip;
} StatusKind;

/* Applying one that the enemy already has keeps the later end and the greater power. */
void statuses_apply(World *world, uint32_t index, Status status);

/* Ends, pulses and sets the body's speed. It may kill. */
void statuses_step(World *world, uint32_t index);

StatusEffect statuses_effect(const World *world, uint32_t index);
