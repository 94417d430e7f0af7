/* How the player runs and jumps under gravity. A step changes only the Runner that it is given, so that bots can try
 * moves on a copy. */
#pragma once

#include "sim/footing.h"

typedef struct {
    float jump_height;
    uint32_t grace_ticks;  /* after leaving a ledge, in which a jump still works */
    uint32_t buffer_ticks; /* before landing, in which a press is kept */
} JumpRules;

typedef struct {
    Footing body;
    uint32_t grace, buffer, dropping, dazed; /* ticks that are left */
    bool is_jump_held;
    bool has_jumped; /* in the last step */
    Vec2 ledge;      /* where it last stood well clear of an edge */
} Runner;

typedef struct {
    float across; /* from -1 to 1 */
    bool jump, down;
} Controls;

/* From `tick` to the next. */
void runner_step(const World *world, Runner *runner, Controls controls, uint32_t tick);

bool runner_has_fallen(const World *world, const Runner *runner);

/* Stands it still at a place, or as near to it as there is room. */
void runner_place(const World *world, Runner *runner, Vec2 position);

/* The world's stage. A player who falls out of the map is put back on the ledge, and an event says so. */
void runner_move_player(World *world);
