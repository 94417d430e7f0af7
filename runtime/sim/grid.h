/* The collision grid. Sorting the bodies by cell makes a row of cells one run of the arrays.
 *
 * Queries read every body and are exact. Bodies wider than a cell, and those added or placed since the last sort, are
 * found through the loose list. Pushing reads a bounded number of each body's neighbours, so that a clump stays
 * linear. The grid covers the bodies near the player; any beyond count as in its rim. */
#pragma once

#include "sim/enemies.h"
#include "sim/shape.h"

enum {
    GRID_CELL = 12,
    GRID_NEAREST_LIMIT = 64,
};

typedef struct {
    Vec2 origin;
    int columns, rows; /* with an empty border, so that every body has eight cells round it */
    uint32_t *first;   /* by cell, and one more: the index of its first body */
    uint32_t *cell;    /* by index */

    uint32_t *loose;
    uint32_t loose_count;

    uint32_t *found; /* the indices that the last query gave */

    Bodies spare; /* what the sort writes into */
    uint32_t *rank, *order;
} Grid;

void grid_init(Grid *grid, Arena *arena, uint32_t capacity);

/* Sorts the bodies and drops the dead. Every index changes. */
void grid_build(World *world);

/* Call after adding, placing or resizing a body between sorts. */
void grid_loosen(World *world, uint32_t index);

/* These fill `found` with living bodies and return their number. The next query overwrites it. */
uint32_t grid_query(const World *world, const Shape *shape);

/* Nearest first, by centre, leaving out scenery. `wanted` is at most GRID_NEAREST_LIMIT. */
uint32_t grid_query_nearest(const World *world, Vec2 point, float range, uint32_t wanted);

/* The column or row of a coordinate, given how many the grid has. */
static inline int grid_line(float coordinate, float origin, int count) {
    return (int)clamp_float((coordinate - origin) * (1.0f / GRID_CELL), 1, (float)(count - 2));
}

static inline uint32_t grid_cell_of(const Grid *grid, Vec2 point) {
    int row = grid_line(point.y, grid->origin.y, grid->rows);
    return (uint32_t)(row * grid->columns + grid_line(point.x, grid->origin.x, grid->columns));
}

/* GCC takes a function that only prefetches for one that does nothing, and drops it unless it is inlined first. */
#define HINT_FUNCTION static inline __attribute__((always_inline))

/* Hints that a query round this point is coming. They change nothing. */
HINT_FUNCTION void grid_fetch_cells(const Grid *grid, Vec2 point) {
    const uint32_t *first = grid->first + grid_cell_of(grid, point);
    for (ptrdiff_t row = -1; row <= 1; row++)
        __builtin_prefetch(first + row * grid->columns);
}

HINT_FUNCTION void grid_fetch_bodies(const Grid *grid, const Bodies *bodies, Vec2 point) {
    const uint32_t *first = grid->first + grid_cell_of(grid, point);
    for (ptrdiff_t row = -1; row <= 1; row++) {
        uint32_t index = first[row * grid->columns];
        __builtin_prefetch(bodies->x + index);
        __builtin_prefetch(bodies->y + index);
        __builtin_prefetch(bodies->radius + index);
        __builtin_prefetch(bodies->flags + index);
    }
}
