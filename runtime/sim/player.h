/* The player's body. Health is a rule, so scripts keep it: the step only reports the worst harm of each tick, and they
 * decide what lands. */
#pragma once

#include "sim/events.h"
#include "sim/runner.h"

typedef struct {
    Vec2 position;
    Vec2 input;  /* at most 1 long */
    Vec2 facing; /* unit: the way of the last input */
    float speed, radius, magnet;
    uint32_t safe_until;
    Event harm; /* the worst so far in this tick */

    /* Under gravity. */
    Runner runner;
    JumpRules jumps;
    bool wants_jump;

    Look look;
    bool mirrored;
    bool holds_pose; /* stays on its last frame instead of looping */
    uint32_t posed_at, hurt_at;
} Player;

void player_move(World *world);
bool player_is_safe(const World *world);
void player_threaten(World *world, Event harm);

/* Adds the enemies that touch the player, then reports the worst harm. */
void player_report_harm(World *world);
