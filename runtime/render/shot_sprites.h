/* Draws the shots. They are sorted into groups once a frame, since each group is drawn at a different depth. */
#pragma once

#include "render/frame.h"

void shot_sprites_gather(const Frame *frame);

/* Shapes are painted at once, and sprites go into the batch. */
void shot_sprites_add(const Frame *frame, ShotGroup group, int layer);
