/* Draws what the simulation sees, over a world that has been enlarged onto the screen: the collision grid, the walls,
 * and the exact shape of everything that can touch or be touched. */
#pragma once

#include "render/canvas.h"
#include "sim/world.h"

void outlines_draw(Canvas *screen, const World *world);
