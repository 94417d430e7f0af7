/* Where the view is. It is on whole pixels, so that the player stands still on screen while the ground scrolls. */
#pragma once

#include "sim/types.h"

typedef struct {
    Box bounds; /* the view keeps inside these, or is centred on them if they are the smaller */
    bool is_bounded;
    bool is_gliding; /* it eases toward where it should be, until it is there */
    Vec2 offset;     /* under gravity: how far it looks ahead, and the y that it is centred on */
} Camera;

void camera_follow(World *world);

/* Goes straight to the player. */
void camera_snap(World *world);

/* NULL gives the whole map back. */
void camera_bound(World *world, const Box *bounds);
