/* Moves the enemies: each goes its own way, is shoved by its neighbours and knocked back, and slides along walls. */
#pragma once

#include "sim/kernels.h"

void steering_init(Crowd *crowd, Arena *arena, uint32_t capacity);

/* Leaves the grid out of date. */
void steering_step(World *world);
