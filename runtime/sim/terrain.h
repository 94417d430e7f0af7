/* The map as the simulation sees it: one byte a tile, for walls, reachable ground and the flow field. Everything
 * beyond the edge is wall. */
#pragma once

#include "sim/types.h"

enum {
    TILE_SOLID = 1 << 0,
    TILE_NEAR_WALL = 1 << 1,
    TILE_REACHABLE = 1 << 2,
    TILE_ONE_WAY = 1 << 3, /* under gravity it is stood on, and passed from below and the sides */
    TILE_FLOW_SHIFT = 4,   /* the high half is 0 where the player is in sight, else 1 + the neighbour to walk to */
    TILE_FLOW = 0xF << TILE_FLOW_SHIFT,
    TILE_NOT_PLAIN = TILE_SOLID | TILE_NEAR_WALL | TILE_FLOW,
};

enum {
    TERRAIN_SIDE_LIMIT = 1024,
    OPEN_GROUND_TILE = 16, /* pixels, where there is no map */
};

typedef struct {
    uint8_t *tiles;
    int columns, rows;
    float tile_size, tiles_per_pixel;
    Vec2 size; /* in pixels */
} Terrain;

typedef struct {
    int columns, rows, tile_size;
    const uint8_t *solid; /* TILE_SOLID or TILE_ONE_WAY, by row; NULL for open ground */
    Vec2 start;           /* ground counts as reachable from here */
} TerrainLayout;

/* Replaces the terrain. Returns false, and changes nothing, when the arena has no room. */
bool terrain_load(Terrain *terrain, Arena *arena, TerrainLayout layout);

/* Moves a body by a step of any length, sliding along walls and round their corners. */
Vec2 terrain_slide(const Terrain *terrain, Vec2 position, Vec2 step, float radius);

static inline uint8_t terrain_tile(const Terrain *terrain, int column, int row) {
    bool is_inside = column >= 0 && row >= 0 && column < terrain->columns && row < terrain->rows;
    return is_inside ? terrain->tiles[row * terrain->columns + column] : TILE_SOLID;
}

static inline int terrain_column(const Terrain *terrain, float x) {
    return (int)clamp_float(x * terrain->tiles_per_pixel, 0, (float)(terrain->columns - 1));
}

static inline int terrain_row(const Terrain *terrain, float y) {
    return (int)clamp_float(y * terrain->tiles_per_pixel, 0, (float)(terrain->rows - 1));
}

/* The tile nearest to a point. */
static inline uint8_t terrain_at(const Terrain *terrain, Vec2 point) {
    return terrain->tiles[terrain_row(terrain, point.y) * terrain->columns + terrain_column(terrain, point.x)];
}

static inline bool terrain_contains(const Terrain *terrain, Vec2 point) {
    return point.x > 0 && point.y > 0 && point.x < terrain->size.x && point.y < terrain->size.y;
}

static inline bool terrain_is_solid(const Terrain *terrain, Vec2 point) {
    return !terrain_contains(terrain, point) || terrain_at(terrain, point) & TILE_SOLID;
}

static inline bool terrain_is_reachable(const Terrain *terrain, Vec2 point) {
    return terrain_contains(terrain, point) && terrain_at(terrain, point) & TILE_REACHABLE;
}

static inline Vec2 terrain_clamp(const Terrain *terrain, Vec2 point) {
    return (Vec2){ clamp_float(point.x, 0, terrain->size.x), clamp_float(point.y, 0, terrain->size.y) };
}

static inline Vec2 terrain_tile_centre(const Terrain *terrain, int column, int row) {
    return (Vec2){ ((float)column + 0.5f) * terrain->tile_size, ((float)row + 0.5f) * terrain->tile_size };
}
