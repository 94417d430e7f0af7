/* Where enemies enter: just off screen, on ground from which the player can be reached. Those left far behind are
 * brought back in ahead of the player. */
#pragma once

#include "sim/types.h"

typedef enum {
    SIDE_RIGHT,
    SIDE_BOTTOM,
    SIDE_LEFT,
    SIDE_TOP,
    SIDE_ANY,
} Side;

/* The side of the view beyond which a point lies furthest. */
Side spawning_side_of(Box view, Vec2 position);

bool spawning_is_good_place(const World *world, Vec2 place, float radius);

/* Tries the given side first, then the others. Returns false when the map has no such ground. */
bool spawning_find_place(const World *world, Random *random, Side side, float radius, Vec2 *place);

/* Call each tick. It looks a few times a second. */
void spawning_recall_stragglers(World *world);
