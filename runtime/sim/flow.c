#include "sim/flow.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* The window has a border of wall, so that no step needs a bounds check. */
    WIDTH = 2 * FLOW_REACH_X + 3,
    HEIGHT = 2 * FLOW_REACH_Y + 3,
    MIDDLE_X = WIDTH / 2,
    MIDDLE_Y = HEIGHT / 2,
    MIDDLE = MIDDLE_Y * WIDTH + MIDDLE_X,
    UNVISITED = 0xFFFE,
    WALL = 0xFFFF,
};

static const int NEIGHBOURS[8][2] = { { 1, 0 }, { -1, 0 }, { 0, 1 },  { 0, -1 },
                                      { 1, 1 }, { -1, 1 }, { 1, -1 }, { -1, -1 } };

typedef struct {
    uint16_t steps[WIDTH * HEIGHT]; /* from the player, without diagonals */
    bool in_sight[WIDTH * HEIGHT];
} Window;

/* The tiles of the window that lie on the map, inclusive. */
typedef struct {
    int left, top, right, bottom;
} Extent;

static Extent extent_of(const Flow *flow, const Terrain *terrain) {
    return (Extent){
        .left = max_int(flow->column - FLOW_REACH_X, 0),
        .top = max_int(flow->row - FLOW_REACH_Y, 0),
        .right = min_int(flow->column + FLOW_REACH_X, terrain->columns - 1),
        .bottom = min_int(flow->row + FLOW_REACH_Y, terrain->rows - 1),
    };
}

static void clear_old_window(const Flow *flow, Terrain *terrain) {
    Extent extent = extent_of(flow, terrain);
    for (int row = extent.top; row <= extent.bottom; row++) {
        uint8_t *tiles = terrain->tiles + (ptrdiff_t)row * terrain->columns;
        for (int column = extent.left; column <= extent.right; column++)
            tiles[column] &= (uint8_t)~TILE_FLOW;
    }
}

static void copy_walls(Window *window, const Flow *flow, const Terrain *terrain) {
    memset(window->steps, 0xFF, sizeof window->steps); /* WALL */
    memset(window->in_sight, 0, sizeof window->in_sight);

    Extent extent = extent_of(flow, terrain);
    for (int row = extent.top; row <= extent.bottom; row++) {
        const uint8_t *restrict tiles = terrain->tiles + (ptrdiff_t)row * terrain->columns + extent.left;
        uint16_t *restrict steps = window->steps + MIDDLE + (row - flow->row) * WIDTH + (extent.left - flow->column);
        for (int x = 0; x <= extent.right - extent.left; x++)
            steps[x] = tiles[x] & TILE_SOLID ? WALL : UNVISITED;
    }
}

/* A tile is in sight when the tiles that a line to the player may cross next are. Those are nearer, so already done. */
static bool is_in_sight(const Window *window, int place) {
    int x = place % WIDTH - MIDDLE_X;
    int y = place / WIDTH - MIDDLE_Y;
    int back_x = (x < 0) - (x > 0);
    int back_y = ((y < 0) - (y > 0)) * WIDTH;
    return window->in_sight[place + back_x + back_y] && (abs(x) < abs(y) || window->in_sight[place + back_x]) &&
           (abs(y) < abs(x) || window->in_sight[place + back_y]);
}

/* A diagonal step saves two when it is any use, and never cuts a corner. */
static int best_neighbour(const Window *window, int place) {
    int best = WALL * 8; /* its steps and its number in one, so that choosing needs no branch */
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        int across = NEIGHBOURS[i][0];
        int down = NEIGHBOURS[i][1] * WIDTH;
        bool is_clear = window->steps[place + across] != WALL && window->steps[place + down] != WALL;
        int steps = is_clear ? window->steps[place + across + down] : WALL;
        best = min_int(best, steps * 8 + i);
    }
    return best % 8;
}

static void spread_from_middle(Window *window, const Flow *flow, Terrain *terrain) {
    uint16_t queue[WIDTH * HEIGHT];
    int count = 0;
    queue[count++] = MIDDLE;
    window->steps[MIDDLE] = 0;
    window->in_sight[MIDDLE] = true;

    for (int next = 0; next < count; next++) {
        int place = queue[next];
#pragma GCC unroll 4
        for (int side = 0; side < 4; side++) {
            int beside = place + NEIGHBOURS[side][0] + NEIGHBOURS[side][1] * WIDTH;
            if (window->steps[beside] == UNVISITED) {
                window->steps[beside] = (uint16_t)(window->steps[place] + 1);
                queue[count++] = (uint16_t)beside;
            }
        }

        window->in_sight[place] = is_in_sight(window, place);
        if (!window->in_sight[place]) {
            int column = flow->column + place % WIDTH - MIDDLE_X;
            int row = flow->row + place / WIDTH - MIDDLE_Y;
            int direction = 1 + best_neighbour(window, place);
            terrain->tiles[row * terrain->columns + column] |= (uint8_t)(direction << TILE_FLOW_SHIFT);
        }
    }
}

void flow_update(Flow *flow, Terrain *terrain, Vec2 target) {
    int column = terrain_column(terrain, target.x);
    int row = terrain_row(terrain, target.y);
    if (flow->is_built && column == flow->column && row == flow->row)
        return;

    clear_old_window(flow, terrain);
    *flow = (Flow){ .is_built = true, .column = column, .row = row };

    Window window;
    copy_walls(&window, flow, terrain);
    spread_from_middle(&window, flow, terrain);
}

Vec2 flow_waypoint(const Terrain *terrain, Vec2 position, Vec2 target) {
    int direction = terrain_at(terrain, position) >> TILE_FLOW_SHIFT;
    if (direction == 0)
        return target;
    const int *neighbour = NEIGHBOURS[direction - 1];
    return terrain_tile_centre(terrain, terrain_column(terrain, position.x) + neighbour[0],
                               terrain_row(terrain, position.y) + neighbour[1]);
}
