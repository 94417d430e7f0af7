/* The plain form of each kernel, and the definition of what the AVX2 form must give. */
#include <string.h>

#include "base/simd.h"
#include "sim/kernels.h"

static Box bounds(const Bodies *bodies, uint32_t count, Box box) {
    for (uint32_t i = 0; i < count; i++) {
        box.left = min_float(box.left, bodies->x[i]);
        box.right = max_float(box.right, bodies->x[i]);
        box.top = min_float(box.top, bodies->y[i]);
        box.bottom = max_float(box.bottom, bodies->y[i]);
    }
    return box;
}

static void find_cells(Grid *grid, const Bodies *bodies, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        grid->cell[i] = grid_cell_of(grid, (Vec2){ bodies->x[i], bodies->y[i] });
}

static void sum_cells(Grid *grid, uint32_t cell_count) {
    uint32_t total = 0;
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        uint32_t count = grid->first[cell];
        grid->first[cell] = total;
        total += count;
    }
}

static void gather(void *to, const void *from, const uint32_t *order, uint32_t count) {
    for (size_t i = 0; i < count; i++)
        memcpy((char *)to + i * sizeof(float), (const char *)from + order[i] * sizeof(float), sizeof(float));
}

/* Rounding depends on the order of a sum, so this keeps eight lanes and adds them as the vector code does. */
static float sum_lanes(const float lane[SIMD_LANES]) {
    return ((lane[0] + lane[4]) + (lane[2] + lane[6])) + ((lane[1] + lane[5]) + (lane[3] + lane[7]));
}

static float rough_reciprocal(float value) {
    union {
        float number;
        uint32_t bits;
    } both = { value };
    both.bits = RECIPROCAL_BITS - both.bits;
    return both.number;
}

typedef struct {
    Vec2 position;
    float radius;
    float push_x[SIMD_LANES], push_y[SIMD_LANES], squeeze[SIMD_LANES];
} Pushed;

static void push_by_run(const Bodies *bodies, Pushed *body, uint32_t first, uint32_t count, uint32_t lane) {
    for (uint32_t other = first; other < first + count; other++, lane++) {
        float dx = body->position.x - bodies->x[other];
        float dy = body->position.y - bodies->y[other];
        float reach = body->radius + min_float(bodies->radius[other], GRID_CELL / 2.0f);
        float distance_squared = dx * dx + dy * dy;
        float overlap = reach * reach - distance_squared;
        if (overlap > 0 && distance_squared > 0) {
            float weight = overlap * rough_reciprocal(distance_squared + PUSH_SOFTNESS);
            body->push_x[lane] += dx * weight;
            body->push_y[lane] += dy * weight;
            body->squeeze[lane] += overlap;
        }
    }
}

static void push_by_row(const Bodies *bodies, Pushed *body, const uint32_t *first) {
    if (first[3] - first[0] <= SIMD_LANES) {
        push_by_run(bodies, body, first[0], first[3] - first[0], 0);
        return;
    }
    for (uint32_t cell = 0; cell < 3; cell++) {
        uint32_t count = (uint32_t)min_int((int)(first[cell + 1] - first[cell]), PUSHERS_PER_CELL);
        push_by_run(bodies, body, first[cell], count, cell * PUSHERS_PER_CELL % SIMD_LANES);
    }
}

static void push_one(const Grid *grid, const Bodies *bodies, uint32_t index, Crowd *crowd) {
    Pushed body = { { bodies->x[index], bodies->y[index] }, min_float(bodies->radius[index], GRID_CELL / 2.0f) };
    for (ptrdiff_t row = -1; row <= 1; row++)
        push_by_row(bodies, &body, grid->first + grid->cell[index] + row * grid->columns - 1);

    crowd->push_x[index] = clamp_float(sum_lanes(body.push_x) * PUSH_STRENGTH, -PUSH_LIMIT, PUSH_LIMIT);
    crowd->push_y[index] = clamp_float(sum_lanes(body.push_y) * PUSH_STRENGTH, -PUSH_LIMIT, PUSH_LIMIT);
    crowd->ease[index] = max_float(1 - sum_lanes(body.squeeze) * (1 / CROWD_LIMIT), 0);
}

static void push(const Grid *grid, const Bodies *bodies, uint32_t count, Crowd *crowd) {
    for (uint32_t index = 0; index < count; index++)
        push_one(grid, bodies, index, crowd);
}

static uint32_t chase(Bodies *bodies, uint32_t count, Crowd *crowd, const Chase *chase) {
    uint32_t steered_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Vec2 position = { bodies->x[i], bodies->y[i] };
        if (bodies->flags[i] & BODY_NOT_PLAIN || terrain_at(chase->terrain, position) & TILE_NOT_PLAIN) {
            crowd->steered[steered_count++] = i;
            continue;
        }

        Vec2 to_target = vec2_subtract(chase->target, position);
        Vec2 step = kernels_step_toward(to_target, bodies->speed[i] * crowd->ease[i], chase->stop_distance_squared);
        step = vec2_add(step, (Vec2){ crowd->push_x[i], crowd->push_y[i] });
        position = terrain_clamp(chase->terrain, vec2_add(position, step));
        bodies->x[i] = position.x;
        bodies->y[i] = position.y;
    }
    return steered_count;
}

static uint32_t scan(const Grid *grid, const Bodies *bodies, const Capsule *capsule, CellRange cells) {
    uint32_t count = 0;
    for (int row = cells.top; row <= cells.bottom; row++) {
        const uint32_t *first = grid->first + (ptrdiff_t)row * grid->columns;
        for (uint32_t i = first[cells.left]; i < first[cells.right + 1]; i++) {
            bool is_in_cell = !(bodies->flags[i] & (BODY_DEAD | BODY_LOOSE));
            if (is_in_cell && capsule_touches(capsule, (Vec2){ bodies->x[i], bodies->y[i] }, bodies->radius[i]))
                grid->found[count++] = i;
        }
    }
    return count;
}

const Kernels KERNELS_PORTABLE = { bounds, find_cells, sum_cells, gather, push, chase, scan };
