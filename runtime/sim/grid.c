#include "sim/grid.h"

#include <string.h>

#include "base/simd.h"
#include "sim/world.h"

static const float SMALL_RADIUS = GRID_CELL / 2.0f;

/* How many cells the grid may reach from the player: about four cells a body, and never less than a few screens. */
static int reach_in_cells(uint32_t body_count) {
    return max_int(40, (int)sqrtf((float)body_count) + 16);
}

void grid_init(Grid *grid, Arena *arena, uint32_t capacity) {
    size_t side = 2 * (size_t)reach_in_cells(capacity) + 4;
    size_t cell_room = side * side + 2 * (size_t)SIMD_LANES;
    size_t room = capacity + 2 * SIMD_LANES;

    grid->columns = 3;
    grid->rows = 3;
    grid->first = arena_push(arena, cell_room, sizeof(uint32_t));
    grid->cell = arena_push(arena, room, sizeof(uint32_t));
    grid->loose = arena_push(arena, room, sizeof(uint32_t));
    grid->found = arena_push(arena, room, sizeof(uint32_t));
    grid->order = arena_push(arena, room, sizeof(uint32_t));
    grid->rank = arena_push(arena, room, sizeof(uint32_t));
    bodies_init(&grid->spare, arena, capacity);
}

static void fit_to_bodies(World *world) {
    Grid *grid = &world->grid;
    Vec2 player = world->player.position;
    float reach = (float)(reach_in_cells(world->enemies.count) * GRID_CELL);
    Box around = { player.x, player.y, player.x, player.y };
    Box box = world->kernels->bounds(&world->enemies.bodies, world->enemies.count, around);

    float left = floorf(max_float(box.left, player.x - reach) / GRID_CELL);
    float top = floorf(max_float(box.top, player.y - reach) / GRID_CELL);
    grid->origin = (Vec2){ (left - 1) * GRID_CELL, (top - 1) * GRID_CELL };
    grid->columns = (int)(min_float(box.right, player.x + reach) / GRID_CELL - left) + 3;
    grid->rows = (int)(min_float(box.bottom, player.y + reach) / GRID_CELL - top) + 3;
}

/* Leaves each cell's count in `first` and each body's place within its cell in `rank`. */
static void count_cells(World *world) {
    Grid *grid = &world->grid;
    Enemies *enemies = &world->enemies;
    const uint32_t *restrict flags = enemies->bodies.flags;
    const uint32_t *restrict cell = grid->cell;
    uint32_t *restrict counts = grid->first;
    uint32_t *restrict rank = grid->rank;

    memset(counts, 0, ((size_t)grid->columns * (size_t)grid->rows + SIMD_LANES) * sizeof *counts);
    for (uint32_t i = 0, count = enemies->count; i < count; i++) {
        if (flags[i] & BODY_DEAD)
            handles_release(&enemies->handles, enemies->bodies.slot[i]);
        else
            rank[i] = counts[cell[i]]++;
    }
}

/* Works out which body goes to each index. */
static void find_order(World *world) {
    const Grid at = world->grid;
    const uint32_t *flags = world->enemies.bodies.flags;
    for (uint32_t i = 0, count = world->enemies.count; i < count; i++) {
        if (!(flags[i] & BODY_DEAD))
            at.order[at.first[at.cell[i]] + at.rank[i]] = i;
    }
}

/* One array at a time, reading here and there and writing straight on. Scattering every field in one loop is slower. */
static void move_into_order(World *world, uint32_t count) {
    Grid *grid = &world->grid;
    const Bodies from = world->enemies.bodies;
    const Bodies to = grid->spare;
    void (*gather)(void *, const void *, const uint32_t *, uint32_t) = world->kernels->gather;

    gather(to.x, from.x, grid->order, count);
    gather(to.y, from.y, grid->order, count);
    gather(to.radius, from.radius, grid->order, count);
    gather(to.speed, from.speed, grid->order, count);
    gather(to.slot, from.slot, grid->order, count);
    gather(to.flags, from.flags, grid->order, count);

    grid->spare = from;
    world->enemies.bodies = to;
    world->enemies.count = count;
}

static void index_bodies(World *world) {
    Grid *grid = &world->grid;
    const Bodies bodies = world->enemies.bodies;
    uint32_t *restrict index_of = world->enemies.index_of;
    uint32_t count = world->enemies.count;
    for (uint32_t index = 0; index < count; index++)
        index_of[bodies.slot[index]] = index;

    uint32_t wide_count = 0;
    for (uint32_t index = 0; index < count; index++) {
        uint32_t is_wide = bodies.radius[index] > SMALL_RADIUS;
        bodies.flags[index] = (bodies.flags[index] & ~(uint32_t)BODY_LOOSE) | is_wide * BODY_LOOSE;
        wide_count += is_wide;
    }

    grid->loose_count = 0;
    for (uint32_t index = 0; grid->loose_count < wide_count; index++) {
        if (bodies.flags[index] & BODY_LOOSE)
            grid->loose[grid->loose_count++] = index;
    }
}

void grid_build(World *world) {
    Grid *grid = &world->grid;
    const Kernels *kernels = world->kernels;
    fit_to_bodies(world);
    uint32_t cell_count = (uint32_t)(grid->columns * grid->rows);

    kernels->find_cells(grid, &world->enemies.bodies, world->enemies.count);
    count_cells(world);
    kernels->sum_cells(grid, cell_count + 1);
    find_order(world);
    move_into_order(world, grid->first[cell_count]);
    kernels->find_cells(grid, &world->enemies.bodies, world->enemies.count);
    index_bodies(world);
}

void grid_loosen(World *world, uint32_t index) {
    Grid *grid = &world->grid;
    uint32_t *flags = &world->enemies.bodies.flags[index];
    grid->cell[index] = grid_cell_of(grid, enemies_position(&world->enemies, index));
    if (!(*flags & BODY_LOOSE)) {
        *flags |= BODY_LOOSE;
        grid->loose[grid->loose_count++] = index;
    }
}

uint32_t grid_query(const World *world, const Shape *shape) {
    const Grid *grid = &world->grid;
    const Enemies *enemies = &world->enemies;
    const Bodies *bodies = &enemies->bodies;

    /* The quarter pixel covers rounding in the choice of cells. */
    Box box = box_grown(shape_bounds(shape), SMALL_RADIUS + 0.25f);
    CellRange cells = {
        .left = grid_line(box.left, grid->origin.x, grid->columns),
        .right = grid_line(box.right, grid->origin.x, grid->columns),
        .top = grid_line(box.top, grid->origin.y, grid->rows),
        .bottom = grid_line(box.bottom, grid->origin.y, grid->rows),
    };
    uint32_t count = world->kernels->scan(grid, bodies, &shape->capsule, cells);

    for (uint32_t i = 0; i < grid->loose_count; i++) {
        uint32_t index = grid->loose[i];
        bool is_alive = !(bodies->flags[index] & BODY_DEAD);
        if (is_alive && capsule_touches(&shape->capsule, enemies_position(enemies, index), bodies->radius[index]))
            grid->found[count++] = index;
    }
    if (!shape->is_arc)
        return count;

    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = grid->found[i];
        if (shape_touches(shape, enemies_position(enemies, index), bodies->radius[index]))
            grid->found[kept++] = index;
    }
    return kept;
}

static uint32_t keep_nearest(const World *world, Vec2 point, float range, uint32_t wanted) {
    const Enemies *enemies = &world->enemies;
    uint32_t *found = world->grid.found;
    float distances[GRID_NEAREST_LIMIT + 1];
    Shape circle = shape_circle(point, range);
    uint32_t count = grid_query(world, &circle);

    /* An insertion sort into the front of the list, which never overtakes the entry being read. */
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = found[i];
        float distance = vec2_distance_squared(enemies_position(enemies, index), point);
        if (distance > range * range || enemies->bodies.flags[index] & BODY_SCENERY)
            continue;

        uint32_t place = kept;
        for (; place > 0 && distances[place - 1] > distance; place--) {
            distances[place] = distances[place - 1];
            found[place] = found[place - 1];
        }
        distances[place] = distance;
        found[place] = index;
        kept += kept < wanted ? 1 : 0;
    }
    return kept;
}

uint32_t grid_query_nearest(const World *world, Vec2 point, float range, uint32_t wanted) {
    float reach = 3 * GRID_CELL;
    while (true) {
        uint32_t count = keep_nearest(world, point, min_float(reach, range), wanted);
        if (count == wanted || reach >= range)
            return count;
        reach *= 2;
    }
}
