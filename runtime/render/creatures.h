/* Puts whoever stands on the ground into the batch, with their shadows and marks: enemies, figures and the player. */
#pragma once

#include "render/frame.h"

void creatures_add_enemies(const Frame *frame);
void creatures_add_figures(const Frame *frame, int layer, float opacity);

/* Returns the picture, so that it can be drawn again on top. */
Stamp creatures_add_player(const Frame *frame);
