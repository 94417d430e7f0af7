#include "sim/terrain.h"

#include <stdlib.h>

#include "base/memory.h"

/* The vector code reads a tile as the first byte of four. */
static size_t storage_size(int columns, int rows) {
    return (size_t)columns * (size_t)rows + sizeof(uint32_t);
}

static void mark_near_walls(Terrain *terrain) {
    for (int row = 0; row < terrain->rows; row++) {
        for (int column = 0; column < terrain->columns; column++) {
            for (int i = 0; i < 9; i++) {
                if (terrain_tile(terrain, column + i % 3 - 1, row + i / 3 - 1) & TILE_SOLID)
                    terrain->tiles[row * terrain->columns + column] |= TILE_NEAR_WALL;
            }
        }
    }
}

static void mark_reachable(Terrain *terrain, Vec2 start) {
    static const int SIDES[4][2] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
    int *pending = memory_zeroed(storage_size(terrain->columns, terrain->rows), sizeof(int));
    int count = 0;
    pending[count++] = terrain_row(terrain, start.y) * terrain->columns + terrain_column(terrain, start.x);

    while (count > 0) {
        int tile = pending[--count];
        for (int side = 0; side < 4; side++) {
            int column = tile % terrain->columns + SIDES[side][0];
            int row = tile / terrain->columns + SIDES[side][1];
            if (!(terrain_tile(terrain, column, row) & (TILE_SOLID | TILE_REACHABLE))) {
                terrain->tiles[row * terrain->columns + column] |= TILE_REACHABLE;
                pending[count++] = row * terrain->columns + column;
            }
        }
    }
    free(pending);
}

bool terrain_load(Terrain *terrain, Arena *arena, TerrainLayout layout) {
    size_t size = storage_size(layout.columns, layout.rows);
    uint8_t *tiles = arena_resize(arena, terrain->tiles, storage_size(terrain->columns, terrain->rows), size);
    if (!tiles)
        return false;

    *terrain = (Terrain){
        .tiles = tiles,
        .columns = layout.columns,
        .rows = layout.rows,
        .tile_size = (float)layout.tile_size,
        .tiles_per_pixel = 1 / (float)layout.tile_size,
        .size = { (float)(layout.columns * layout.tile_size), (float)(layout.rows * layout.tile_size) },
    };
    for (int i = 0; i < layout.columns * layout.rows; i++)
        tiles[i] = layout.solid ? layout.solid[i] & (TILE_SOLID | TILE_ONE_WAY) : 0;
    mark_near_walls(terrain);
    mark_reachable(terrain, layout.start);
    return true;
}

static Vec2 push_out_of_tile(const Terrain *terrain, Vec2 position, float radius, int column, int row) {
    float left = (float)column * terrain->tile_size;
    float top = (float)row * terrain->tile_size;
    Vec2 nearest = { clamp_float(position.x, left, left + terrain->tile_size),
                     clamp_float(position.y, top, top + terrain->tile_size) };
    Vec2 away = vec2_subtract(position, nearest);
    float distance_squared = vec2_dot(away, away);
    if (distance_squared >= radius * radius || distance_squared == 0)
        return position;
    return vec2_add(nearest, vec2_scale(away, radius / sqrtf(distance_squared)));
}

static Vec2 push_out_of_walls(const Terrain *terrain, Vec2 position, float radius) {
    int column = terrain_column(terrain, position.x);
    int row = terrain_row(terrain, position.y);
    Vec2 centre = terrain_tile_centre(terrain, column, row);
    int next_column = position.x < centre.x ? column - 1 : column + 1;
    int next_row = position.y < centre.y ? row - 1 : row + 1;

    /* Sides before the corner, or a body would catch on the seams of a flat wall. */
    if (terrain_tile(terrain, next_column, row) & TILE_SOLID)
        position = push_out_of_tile(terrain, position, radius, next_column, row);
    if (terrain_tile(terrain, column, next_row) & TILE_SOLID)
        position = push_out_of_tile(terrain, position, radius, column, next_row);
    if (terrain_tile(terrain, next_column, next_row) & TILE_SOLID)
        position = push_out_of_tile(terrain, position, radius, next_column, next_row);
    return position;
}

static Vec2 slide_short(const Terrain *terrain, Vec2 position, Vec2 step, float radius) {
    Vec2 next = terrain_clamp(terrain, vec2_add(position, step));
    uint8_t tile = terrain_at(terrain, next);
    if (tile & TILE_SOLID)
        return terrain_at(terrain, position) & TILE_SOLID ? next : position; /* placed in a wall: let it walk out */
    return tile & TILE_NEAR_WALL ? push_out_of_walls(terrain, next, radius) : next;
}

Vec2 terrain_slide(const Terrain *terrain, Vec2 position, Vec2 step, float radius) {
    /* Against walls every body is narrower than a tile, so that it fits wherever the flow field leads. */
    radius = clamp_float(radius, terrain->tile_size / 4, terrain->tile_size * 0.45f);
    float length = fabsf(step.x) + fabsf(step.y);
    if (length < radius)
        return slide_short(terrain, position, step, radius);

    int pieces = 1 + (int)(length / radius);
    Vec2 piece = vec2_scale(step, 1 / (float)pieces);
    for (int i = 0; i < pieces; i++)
        position = slide_short(terrain, position, piece, radius);
    return position;
}
