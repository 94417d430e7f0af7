/* A loaded map. Its tiles are kept in square chunks, each a list in drawing order, so that drawing costs what is on
 * screen however large the map is, and an almost empty layer costs almost nothing. */
#pragma once

#include <jansson.h>

#include "render/batch.h"
#include "sim/world.h"

enum {
    CHUNK_TILES = 8
};

/* Tiled keeps these in the top bits of a tile's number. */
#define TILE_MIRRORED 0x80000000u
#define TILE_UPSIDE_DOWN 0x40000000u
#define TILE_TRANSPOSED 0x20000000u
#define TILE_NUMBER 0x0FFFFFFFu

typedef struct {
    uint32_t tile;
    int milliseconds;
} TileFrame;

typedef struct {
    Image image;
    bool is_defined;
    uint8_t footing; /* TILE_SOLID or TILE_ONE_WAY */
    LIST_OF(TileFrame) animation;
} Tile;

typedef struct {
    uint32_t tile; /* with its flips */
    int x, y;      /* of its bottom left corner, as in Tiled */
    uint32_t tint;
} PlacedTile;

typedef LIST_OF(PlacedTile) PlacedTiles;

/* An image layer. */
typedef struct {
    Image image;
    Vec2 offset;   /* of its top left corner, with the middle of the view on the map's parallax origin */
    Vec2 parallax; /* the share of the camera's movement by which it scrolls */
    float drift;   /* pixels a second to the right */
    uint32_t tint;
    bool repeats_across, repeats_down;
    bool is_in_front; /* of the creatures */
} Backdrop;

/* Starts zeroed. */
typedef struct {
    int columns, rows, tile_size;
    LIST_OF(Tile) tiles; /* by number */
    PlacedTiles *chunks;
    int chunk_columns, chunk_rows;
    PlacedTiles props; /* tile objects, which stand among the creatures */
    LIST_OF(Light) lights;
    LIST_OF(Backdrop) backdrops;
    Vec2 parallax_origin;
    uint8_t *solid;  /* the footing of each cell */
    json_t *objects; /* the other objects, for scripts: type, name, x, y, width, height and properties */
} Tilemap;

void tilemap_free(Tilemap *map, Arena *atlas);

typedef struct {
    int left, top; /* the map's pixel at the canvas's corner */
    int64_t milliseconds;
} MapView;

void tilemap_draw_backdrops(const Tilemap *map, Canvas *canvas, MapView view, bool in_front);
void tilemap_draw_ground(const Tilemap *map, Canvas *canvas, MapView view);
void tilemap_add_props(const Tilemap *map, Batch *batch, int layer, MapView view);
