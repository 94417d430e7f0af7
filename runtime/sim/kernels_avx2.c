/* The kernels eight lanes at a time. Each does the operations of its portable form in the same order, and uses no
 * fused or approximate instruction. Arithmetic is written with the compiler's vector operators. */
#include "base/simd.h"
#include "sim/kernels.h"

#if SIMD_HAS_AVX2_BUILD
#include <immintrin.h>

#define LANE_FUNCTION AVX2_FUNCTION static inline __attribute__((always_inline))

typedef __m256 Floats;
typedef __m256i Integers;

LANE_FUNCTION Floats all(float value) {
    return _mm256_set1_ps(value);
}

LANE_FUNCTION Floats load(const float *values) {
    return _mm256_loadu_ps(values);
}

LANE_FUNCTION Integers load_integers(const void *values) {
    return _mm256_loadu_si256(values);
}

LANE_FUNCTION void store_integers(void *place, Integers values) {
    _mm256_storeu_si256(place, values);
}

LANE_FUNCTION Floats clamp(Floats value, float low, float high) {
    return _mm256_min_ps(_mm256_max_ps(value, all(low)), all(high));
}

LANE_FUNCTION Floats is_greater(Floats a, Floats b) {
    return _mm256_cmp_ps(a, b, _CMP_GT_OQ);
}

LANE_FUNCTION Floats has_none_of(Integers bits, int unwanted) {
    Integers present = _mm256_and_si256(bits, _mm256_set1_epi32(unwanted));
    return _mm256_castsi256_ps(_mm256_cmpeq_epi32(present, _mm256_setzero_si256()));
}

/* A mask of the first `count` lanes. */
LANE_FUNCTION Floats first_lanes(uint32_t count) {
    Integers lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    return _mm256_castsi256_ps(_mm256_cmpgt_epi32(_mm256_set1_epi32((int)count), lanes));
}

/* Appends `first + lane` to a list for each lane of a mask. */
LANE_FUNCTION uint32_t append_lanes(uint32_t *list, uint32_t count, uint32_t first, Floats mask) {
    for (unsigned lanes = (unsigned)_mm256_movemask_ps(mask); lanes; lanes &= lanes - 1)
        list[count++] = first + (uint32_t)__builtin_ctz(lanes);
    return count;
}

AVX2_FUNCTION static Box bounds(const Bodies *bodies, uint32_t count, Box box) {
    Floats left = all(box.left);
    Floats right = all(box.right);
    Floats top = all(box.top);
    Floats bottom = all(box.bottom);
    uint32_t i = 0;
    for (; i + SIMD_LANES <= count; i += SIMD_LANES) {
        left = _mm256_min_ps(left, load(bodies->x + i));
        right = _mm256_max_ps(right, load(bodies->x + i));
        top = _mm256_min_ps(top, load(bodies->y + i));
        bottom = _mm256_max_ps(bottom, load(bodies->y + i));
    }

    for (int lane = 0; lane < SIMD_LANES; lane++) {
        box.left = min_float(box.left, left[lane]);
        box.right = max_float(box.right, right[lane]);
        box.top = min_float(box.top, top[lane]);
        box.bottom = max_float(box.bottom, bottom[lane]);
    }
    return KERNELS_PORTABLE.bounds(&(Bodies){ .x = bodies->x + i, .y = bodies->y + i }, count - i, box);
}

LANE_FUNCTION Integers index_in_rows(Floats column, Floats row, int columns) {
    Integers row_start = _mm256_mullo_epi32(_mm256_cvttps_epi32(row), _mm256_set1_epi32(columns));
    return _mm256_add_epi32(row_start, _mm256_cvttps_epi32(column));
}

AVX2_FUNCTION static void find_cells(Grid *grid, const Bodies *bodies, uint32_t count) {
    const Grid at = *grid;
    for (uint32_t i = 0; i < count; i += SIMD_LANES) {
        Floats column = clamp((load(bodies->x + i) - at.origin.x) * (1.0f / GRID_CELL), 1, (float)(at.columns - 2));
        Floats row = clamp((load(bodies->y + i) - at.origin.y) * (1.0f / GRID_CELL), 1, (float)(at.rows - 2));
        store_integers(at.cell + i, index_in_rows(column, row, at.columns));
    }
}

/* Returns the total before each lane, and adds all eight to the running total. */
LANE_FUNCTION Integers totals_before(Integers counts, Integers *total) {
    Integers sums = _mm256_add_epi32(counts, _mm256_slli_si256(counts, 4));
    sums = _mm256_add_epi32(sums, _mm256_slli_si256(sums, 8));
    Integers half_totals = _mm256_shuffle_epi32(sums, 0xFF);
    sums = _mm256_add_epi32(sums, _mm256_permute2x128_si256(half_totals, half_totals, 0x08));

    Integers before = _mm256_add_epi32(*total, _mm256_sub_epi32(sums, counts));
    *total = _mm256_add_epi32(*total, _mm256_permutevar8x32_epi32(sums, _mm256_set1_epi32(SIMD_LANES - 1)));
    return before;
}

AVX2_FUNCTION static void sum_cells(Grid *grid, uint32_t cell_count) {
    uint32_t *first = grid->first;
    uint32_t *first_listed = grid->first_listed;
    Integers total = _mm256_setzero_si256();
    Integers listed = _mm256_setzero_si256();
    for (uint32_t cell = 0; cell < cell_count; cell += SIMD_LANES) {
        Integers counts = load_integers(first + cell);
        Integers capped = _mm256_min_epu32(counts, _mm256_set1_epi32(GRID_LISTED_PER_CELL));
        store_integers(first + cell, totals_before(counts, &total));
        store_integers(first_listed + cell, totals_before(capped, &listed));
    }
}

/* Few bodies change cell in a tick, so many runs of eight come from close together. One load and a shuffle fetch
 * those in half the time of a gather. */
AVX2_FUNCTION static void gather(void *to, const void *from, const uint32_t *order, uint32_t count) {
    const int *values = from;
    for (uint32_t i = 0; i < count; i += SIMD_LANES) {
        Integers indices = load_integers(order + i);
        Integers offsets = _mm256_sub_epi32(indices, _mm256_set1_epi32((int)order[i]));
        bool is_near = _mm256_testz_si256(offsets, _mm256_set1_epi32(-SIMD_LANES));
        Integers fetched = is_near ? _mm256_permutevar8x32_epi32(load_integers(values + order[i]), offsets)
                                   : _mm256_i32gather_epi32(values, indices, sizeof *values);
        store_integers((int *)to + i, fetched);
    }
}

typedef struct {
    Floats x, y, radius;
    Floats push_x, push_y, squeeze;
} Pushed;

LANE_FUNCTION void push_by_eight(const Grid *grid, Pushed *body, uint32_t first, uint32_t end) {
    Floats dx = body->x - load(grid->listed_x + first);
    Floats dy = body->y - load(grid->listed_y + first);
    Floats reach = body->radius + _mm256_min_ps(load(grid->listed_radius + first), all(GRID_CELL / 2.0f));
    Floats distance_squared = dx * dx + dy * dy;
    Floats counts = _mm256_and_ps(first_lanes(end - first), is_greater(distance_squared, all(0)));
    Floats overlap = _mm256_and_ps(_mm256_max_ps(reach * reach - distance_squared, all(0)), counts);
    Floats weight = overlap / (distance_squared + PUSH_SOFTNESS);
    body->push_x += dx * weight;
    body->push_y += dy * weight;
    body->squeeze += overlap;
}

/* Three cells list twelve bodies at most, and seldom more than eight. */
LANE_FUNCTION void push_by_row(const Grid *grid, Pushed *body, const uint32_t *first) {
    push_by_eight(grid, body, first[-1], first[2]);
    if (__builtin_expect(first[2] - first[-1] > SIMD_LANES, 0))
        push_by_eight(grid, body, first[-1] + SIMD_LANES, first[2]);
}

LANE_FUNCTION __m128 add_halves(Floats lanes) {
    return _mm256_castps256_ps128(lanes) + _mm256_extractf128_ps(lanes, 1);
}

/* Lane n of the result is the sum of the four lanes of quads[n]. */
LANE_FUNCTION Floats sum_each(const __m128 quads[SIMD_LANES]) {
    Floats a = _mm256_set_m128(quads[4], quads[0]);
    Floats b = _mm256_set_m128(quads[5], quads[1]);
    Floats c = _mm256_set_m128(quads[6], quads[2]);
    Floats d = _mm256_set_m128(quads[7], quads[3]);
    Floats ab = _mm256_unpacklo_ps(a, b) + _mm256_unpackhi_ps(a, b);
    Floats cd = _mm256_unpacklo_ps(c, d) + _mm256_unpackhi_ps(c, d);
    return _mm256_shuffle_ps(ab, cd, 0x44) + _mm256_shuffle_ps(ab, cd, 0xEE);
}

AVX2_FUNCTION static void push(const Grid *grid, const Bodies *bodies, uint32_t count, Crowd *crowd) {
    const Grid at = *grid;
    for (uint32_t batch = 0; batch < count; batch += SIMD_LANES) {
        __m128 push_x[SIMD_LANES];
        __m128 push_y[SIMD_LANES];
        __m128 squeeze[SIMD_LANES];
        for (uint32_t lane = 0; lane < SIMD_LANES; lane++) {
            uint32_t index = batch + lane < count ? batch + lane : batch;
            const uint32_t *first = at.first_listed + at.cell[index];
            Pushed body = {
                .x = all(bodies->x[index]),
                .y = all(bodies->y[index]),
                .radius = _mm256_min_ps(all(bodies->radius[index]), all(GRID_CELL / 2.0f)),
            };
            push_by_row(&at, &body, first - at.columns);
            push_by_row(&at, &body, first);
            push_by_row(&at, &body, first + at.columns);
            push_x[lane] = add_halves(body.push_x);
            push_y[lane] = add_halves(body.push_y);
            squeeze[lane] = add_halves(body.squeeze);
        }

        _mm256_storeu_ps(crowd->push_x + batch, clamp(sum_each(push_x) * PUSH_STRENGTH, -PUSH_LIMIT, PUSH_LIMIT));
        _mm256_storeu_ps(crowd->push_y + batch, clamp(sum_each(push_y) * PUSH_STRENGTH, -PUSH_LIMIT, PUSH_LIMIT));
        _mm256_storeu_ps(crowd->ease + batch, _mm256_max_ps(1 - sum_each(squeeze) * (1 / CROWD_LIMIT), all(0)));
    }
}

LANE_FUNCTION Integers tiles_at(const Terrain *terrain, Floats x, Floats y) {
    Floats column = clamp(x * terrain->tiles_per_pixel, 0, (float)(terrain->columns - 1));
    Floats row = clamp(y * terrain->tiles_per_pixel, 0, (float)(terrain->rows - 1));
    return _mm256_i32gather_epi32((const void *)terrain->tiles, index_in_rows(column, row, terrain->columns), 1);
}

AVX2_FUNCTION static uint32_t chase(Bodies *bodies, uint32_t count, Crowd *crowd, const Chase *chase) {
    const Terrain terrain = *chase->terrain;
    const Chase goal = *chase;
    uint32_t steered_count = 0;
    for (uint32_t i = 0; i < count; i += SIMD_LANES) {
        Floats x = load(bodies->x + i);
        Floats y = load(bodies->y + i);
        Floats is_plain = _mm256_and_ps(has_none_of(load_integers(bodies->flags + i), BODY_NOT_PLAIN),
                                        has_none_of(tiles_at(&terrain, x, y), TILE_NOT_PLAIN));
        steered_count =
            append_lanes(crowd->steered, steered_count, i, _mm256_andnot_ps(is_plain, first_lanes(count - i)));

        Floats to_x = goal.target.x - x;
        Floats to_y = goal.target.y - y;
        Floats distance_squared = to_x * to_x + to_y * to_y;
        Floats factor = load(bodies->speed + i) * load(crowd->ease + i) / _mm256_sqrt_ps(distance_squared + 1);
        factor = _mm256_and_ps(factor, is_greater(distance_squared, all(goal.stop_distance_squared)));
        Floats next_x = clamp(x + (to_x * factor + load(crowd->push_x + i)), 0, terrain.size.x);
        Floats next_y = clamp(y + (to_y * factor + load(crowd->push_y + i)), 0, terrain.size.y);
        _mm256_storeu_ps(bodies->x + i, _mm256_blendv_ps(x, next_x, is_plain));
        _mm256_storeu_ps(bodies->y + i, _mm256_blendv_ps(y, next_y, is_plain));
    }
    return steered_count;
}

LANE_FUNCTION Floats touches_capsule(const Bodies *bodies, uint32_t first, const Capsule *capsule) {
    Floats dx = load(bodies->x + first) - capsule->from.x;
    Floats dy = load(bodies->y + first) - capsule->from.y;
    Floats share = clamp((dx * capsule->along.x + dy * capsule->along.y) * capsule->inverse_length_squared, 0, 1);
    dx -= capsule->along.x * share;
    dy -= capsule->along.y * share;
    Floats reach = capsule->radius + load(bodies->radius + first);
    return is_greater(reach * reach, dx * dx + dy * dy);
}

AVX2_FUNCTION static uint32_t scan(const Grid *grid, const Bodies *bodies, const Capsule *capsule, CellRange cells) {
    uint32_t count = 0;
    for (int row = cells.top; row <= cells.bottom; row++) {
        const uint32_t *first = grid->first + (ptrdiff_t)row * grid->columns;
        uint32_t end = first[cells.right + 1];
        uint32_t i = first[cells.left];
        /* An empty run goes through once too: a branch that is always the same costs less than the work. */
        do {
            Floats hits = _mm256_and_ps(touches_capsule(bodies, i, capsule), first_lanes(end - i));
            hits = _mm256_and_ps(hits, has_none_of(load_integers(bodies->flags + i), BODY_DEAD | BODY_LOOSE));
            count = append_lanes(grid->found, count, i, hits);
            i += SIMD_LANES;
        } while (i < end);
    }
    return count;
}

static const Kernels KERNELS_AVX2 = { bounds, find_cells, sum_cells, gather, push, chase, scan };
#endif

const Kernels *kernels_best(void) {
#if SIMD_HAS_AVX2_BUILD
    if (simd_use_avx2())
        return &KERNELS_AVX2;
#endif
    return &KERNELS_PORTABLE;
}
