/* The loops that run for every enemy in every tick, in a portable and an AVX2 form that give the same bits. */
#pragma once

#include "sim/grid.h"
#include "sim/terrain.h"

/* Two overlapping bodies push each other by offset * overlap / (distance² + PUSH_SOFTNESS), where overlap is the
 * difference of the squared distances. That needs no square root, and fades for bodies almost on one spot. */
#define PUSH_SOFTNESS 16.0f
#define PUSH_STRENGTH (1.0f / 16)
#define PUSH_LIMIT 3.0f

/* Taking a float's bits from this gives its reciprocal to within 6%, which is enough for a push. Unlike the processor's
 * own estimate it is the same everywhere. */
#define RECIPROCAL_BITS 0x7EF311C7

/* A body with this much overlap stops chasing, which keeps a horde a crowd rather than a heap. */
#define CROWD_LIMIT 192.0f

/* A body is pushed by all the bodies in a row of three cells when they fit in one vector, and otherwise by the first
 * few of each cell. */
enum {
    PUSHERS_PER_CELL = 4
};

/* By index. */
typedef struct {
    float *push_x, *push_y; /* this tick's shove from the neighbours */
    float *ease;            /* the share of its speed that a body can use: 1 when free, 0 when squeezed */
    uint32_t *steered;      /* the bodies that `chase` left alone */
} Crowd;

typedef struct {
    int left, right, top, bottom; /* inclusive */
} CellRange;

typedef struct {
    const Terrain *terrain;
    Vec2 target;
    float stop_distance_squared;
} Chase;

typedef struct {
    /* Grows a box to hold every body. */
    Box (*bounds)(const Bodies *bodies, uint32_t count, Box box);

    /* Fills grid->cell. */
    void (*find_cells)(Grid *grid, const Bodies *bodies, uint32_t count);

    /* Turns the counts in grid->first into running totals. */
    void (*sum_cells)(Grid *grid, uint32_t cell_count);

    /* to[i] = from[order[i]], for values of four bytes. It may write SIMD_LANES more. */
    void (*gather)(void *to, const void *from, const uint32_t *order, uint32_t count);

    /* Fills the crowd's pushes and ease. */
    void (*push)(const Grid *grid, const Bodies *bodies, uint32_t count, Crowd *crowd);

    /* Moves the bodies that simply chase over open ground. Lists the others and returns their number. */
    uint32_t (*chase)(Bodies *bodies, uint32_t count, Crowd *crowd, const Chase *chase);

    /* Fills grid->found with the bodies in these cells that touch the capsule and are neither dead nor loose. */
    uint32_t (*scan)(const Grid *grid, const Bodies *bodies, const Capsule *capsule, CellRange cells);
} Kernels;

enum {
    BODY_NOT_PLAIN = BODY_DEAD | BODY_STEERED | BODY_KNOCKED | BODY_AFFECTED
};

extern const Kernels KERNELS_PORTABLE;

/* The fastest that this processor has. */
const Kernels *kernels_best(void);

/* One tick's step toward a target. The AVX2 form repeats these operations in this order. */
static inline Vec2 kernels_step_toward(Vec2 to_target, float speed, float stop_distance_squared) {
    float distance_squared = vec2_dot(to_target, to_target);
    float factor = distance_squared > stop_distance_squared ? speed / sqrtf(distance_squared + 1) : 0;
    return vec2_scale(to_target, factor);
}
