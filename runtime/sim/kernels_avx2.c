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

/* For each set of lanes, their numbers in order. */
static uint8_t lanes_of_set[1 << SIMD_LANES][SIMD_LANES];

static void list_lanes(void) {
    for (unsigned set = 0; set < 1 << SIMD_LANES; set++) {
        for (unsigned lanes = set, place = 0; lanes; lanes &= lanes - 1)
            lanes_of_set[set][place++] = (uint8_t)__builtin_ctz(lanes);
    }
}

/* Appends `first + lane` to a list for each lane of a mask, without a branch. It writes a whole vector. */
LANE_FUNCTION uint32_t append_lanes(uint32_t *list, uint32_t count, uint32_t first, Floats mask) {
    unsigned set = (unsigned)_mm256_movemask_ps(mask);
    Integers lanes = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)lanes_of_set[set]));
    store_integers(list + count, _mm256_add_epi32(lanes, _mm256_set1_epi32((int)first)));
    return count + (uint32_t)__builtin_popcount(set);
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
    Integers total = _mm256_setzero_si256();
    for (uint32_t cell = 0; cell < cell_count; cell += SIMD_LANES)
        store_integers(first + cell, totals_before(load_integers(first + cell), &total));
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

typedef struct {
    Floats x, y, radius;
    Floats counts; /* a mask of the lanes that hold one */
} Pushers;

LANE_FUNCTION Floats rough_reciprocal(Floats value) {
    return _mm256_castsi256_ps(_mm256_sub_epi32(_mm256_set1_epi32(RECIPROCAL_BITS), _mm256_castps_si256(value)));
}

LANE_FUNCTION void push_by(Pushed *body, Pushers others) {
    Floats dx = body->x - others.x;
    Floats dy = body->y - others.y;
    Floats reach = body->radius + _mm256_min_ps(others.radius, all(GRID_CELL / 2.0f));
    Floats distance_squared = dx * dx + dy * dy;
    Floats counts = _mm256_and_ps(others.counts, is_greater(distance_squared, all(0)));
    Floats overlap = _mm256_and_ps(_mm256_max_ps(reach * reach - distance_squared, all(0)), counts);
    Floats weight = overlap * rough_reciprocal(distance_squared + PUSH_SOFTNESS);
    body->push_x += dx * weight;
    body->push_y += dy * weight;
    body->squeeze += overlap;
}

/* A count is at most SIMD_LANES. Loading the mask leaves the arithmetic units free. */
LANE_FUNCTION Pushers pushers_in_run(const Bodies *bodies, uint32_t first, uint32_t count) {
    static const int32_t MASKS[2 * SIMD_LANES] __attribute__((aligned(64))) = { -1, -1, -1, -1, -1, -1, -1, -1 };
    Floats counts = _mm256_castsi256_ps(load_integers(MASKS + SIMD_LANES - count));
    return (Pushers){ load(bodies->x + first), load(bodies->y + first), load(bodies->radius + first), counts };
}

LANE_FUNCTION Pushers pushers_in_cell(const Bodies *bodies, const uint32_t *first) {
    return pushers_in_run(bodies, first[0], (uint32_t)min_int((int)(first[1] - first[0]), PUSHERS_PER_CELL));
}

LANE_FUNCTION Floats low_halves(Floats a, Floats b) {
    return _mm256_insertf128_ps(a, _mm256_castps256_ps128(b), 1);
}

LANE_FUNCTION void push_by_row(const Bodies *bodies, Pushed *body, const uint32_t *first) {
    if (__builtin_expect(first[3] - first[0] <= SIMD_LANES, 1)) {
        push_by(body, pushers_in_run(bodies, first[0], first[3] - first[0]));
        return;
    }
    Pushers left = pushers_in_cell(bodies, first);
    Pushers middle = pushers_in_cell(bodies, first + 1);
    push_by(body, (Pushers){ low_halves(left.x, middle.x), low_halves(left.y, middle.y),
                             low_halves(left.radius, middle.radius), low_halves(left.counts, middle.counts) });
    push_by(body, pushers_in_cell(bodies, first + 2));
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

AVX2_FUNCTION static void push(const Grid *grid, const Bodies *given, uint32_t count, Crowd *crowd) {
    const Grid at = *grid;
    const Bodies *bodies = &(Bodies){ .x = given->x, .y = given->y, .radius = given->radius };
    for (uint32_t batch = 0; batch < count; batch += SIMD_LANES) {
        __m128 push_x[SIMD_LANES];
        __m128 push_y[SIMD_LANES];
        __m128 squeeze[SIMD_LANES];
        for (uint32_t lane = 0; lane < SIMD_LANES; lane++) {
            uint32_t index = batch + lane < count ? batch + lane : batch;
            const uint32_t *first = at.first + at.cell[index] - 1;
            Pushed body = {
                .x = all(bodies->x[index]),
                .y = all(bodies->y[index]),
                .radius = _mm256_min_ps(all(bodies->radius[index]), all(GRID_CELL / 2.0f)),
            };
            push_by_row(bodies, &body, first - at.columns);
            push_by_row(bodies, &body, first);
            push_by_row(bodies, &body, first + at.columns);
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

/* An empty run goes through once too: a branch that is always the same costs less than the work. */
LANE_FUNCTION uint32_t scan_run(uint32_t *found, uint32_t count, const Bodies *bodies, const Capsule *capsule,
                                uint32_t i, uint32_t end) {
    do {
        Floats hits = _mm256_and_ps(touches_capsule(bodies, i, capsule), first_lanes(end - i));
        hits = _mm256_and_ps(hits, has_none_of(load_integers(bodies->flags + i), BODY_DEAD | BODY_LOOSE));
        count = append_lanes(found, count, i, hits);
        i += SIMD_LANES;
    } while (i < end);
    return count;
}

/* Most shapes cover two rows or three, by chance. For the same reason, two rows are given an empty third. */
AVX2_FUNCTION static uint32_t scan(const Grid *grid, const Bodies *given, const Capsule *shape, CellRange cells) {
    const Bodies bodies = *given;
    const Capsule capsule = *shape;
    uint32_t count = 0;
    for (int row = cells.top, last = max_int(cells.bottom, cells.top + 2); row <= last; row++) {
        const uint32_t *first = grid->first + (ptrdiff_t)min_int(row, cells.bottom) * grid->columns + cells.left;
        int width = (row <= cells.bottom) * (cells.right + 1 - cells.left);
        count = scan_run(grid->found, count, &bodies, &capsule, first[0], first[width]);
    }
    return count;
}

static const Kernels KERNELS_AVX2 = { bounds, find_cells, sum_cells, gather, push, chase, scan };
#endif

const Kernels *kernels_best(void) {
#if SIMD_HAS_AVX2_BUILD
    if (simd_use_avx2()) {
        list_lanes();
        return &KERNELS_AVX2;
    }
#endif
    return &KERNELS_PORTABLE;
}
