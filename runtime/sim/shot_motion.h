/* How shots move: straight, homing, returning, in orbit or attached, with acceleration, gravity and bounces. */
#pragma once

#include "sim/shots.h"

/* Puts an orbiting or attached shot in its place. */
void shot_motion_start(World *world, uint32_t slot);

/* Returns false when the shot should end: it met a wall, came back, or lost its anchor. */
bool shot_motion_advance(const World *world, Flight *flight, ShotRules *rules);
