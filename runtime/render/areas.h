/* Paints the very shape that a shot hits with: warnings on the ground, shock waves, beams. */
#pragma once

#include "render/tilemap.h"

/* The edge is solid and the inside faint. A warning fills up as its time runs out. */
void areas_draw(Canvas *canvas, const World *world, uint32_t shot_slot, MapView view);
