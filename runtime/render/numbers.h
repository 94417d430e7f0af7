/* Draws the damage numbers: they rise, then fade; a critical one shakes first. */
#pragma once

#include "render/assets.h"

void numbers_draw(Canvas *canvas, Assets *assets, const World *world, MapView view);
