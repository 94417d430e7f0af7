/* The flow field: in a window round the player, each tile from which a wall hides the player points along the shortest
 * way round. It is stored in the terrain's tiles, and redone when the player enters another tile. */
#pragma once

#include "sim/terrain.h"

enum {
    FLOW_REACH_X = 24, /* tiles to each side of the player */
    FLOW_REACH_Y = 20,
};

typedef struct {
    bool is_built;
    int column, row;
} Flow;

void flow_update(Flow *flow, Terrain *terrain, Vec2 target);

/* Where a walker should head in order to reach the target. */
Vec2 flow_waypoint(const Terrain *terrain, Vec2 position, Vec2 target);
