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
    uint32_t listed = 0;
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        uint32_t count = grid->first[cell];
        grid->first[cell] = total;
        grid->first_listed[cell] = listed;
        total += count;
        listed += count < GRID_LISTED_PER_CELL ? count : GRID_LISTED_PER_CELL;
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

static void push_one(const Grid *grid, const Bodies *bodies, uint32_t index, Crowd *crowd) {
    float push_x[SIMD_LANES] = { 0 };
    float push_y[SIMD_LANES] = { 0 };
    float squeeze[SIMD_LANES] = { 0 };
    float radius = min_float(bodies->radius[index], GRID_CELL / 2.0f);

    for (int row = -1; row <= 1; row++) {
        const uint32_t *first = grid->first_listed + grid->cell[index] + (ptrdiff_t)row * grid->columns;
        for (uint32_t other = first[-1]; other < first[2]; other++) {
            float dx = bodies->x[index] - grid->listed_x[other];
            float dy = bodies->y[index] - grid->listed_y[other];
            float reach = radius + min_float(grid->listed_radius[other], GRID_CELL / 2.0f);
            float distance_squared = dx * dx + dy * dy;
            float overlap = reach * reach - distance_squared;
            if (overlap > 0 && distance_squared > 0) {
                uint32_t lane = (other - first[-1]) % SIMD_LANES;
                float weight = overlap / (distance_squared + PUSH_SOFTNESS);
                push_x[lane] += dx * weight;
                push_y[lane] += dy * weight;
                squeeze[lane] += overlap;
            }
        }
    }

    crowd->push_x[index] = clamp_float(sum_lanes(push_x) * PUSH_STRENGTH, -PUSH_LIMIT, PUSH_LIMIT);
    crowd->push_y[index] = clamp_float(sum_lanes(push_y) * PUSH_STRENGTH, -PUSH_LIMIT, PUSH_LIMIT);
    crowd->ease[index] = max_float(1 - sum_lanes(squeeze) * (1 / CROWD_LIMIT), 0);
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
