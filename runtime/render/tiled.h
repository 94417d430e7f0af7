/* Reads the JSON maps and tile sets that Tiled saves. docs/formats.md says which of its features are used. */
#pragma once

#include "render/tilemap.h"

/* On failure the map is left empty. */
bool tiled_load_map(Tilemap *map, Arena *atlas, const char *path, Problem *problem);

/* Adds the tiles of one entry of a map's "tilesets", whether it is embedded or in a file of its own. */
bool tiled_load_tileset(Tilemap *map, Arena *atlas, const json_t *entry, const char *map_path, Problem *problem);

/* Reads the "image" of a tile set, a tile or a layer. The caller frees `bitmap->pixels`. */
bool tiled_read_picture(const json_t *owner, const char *owner_path, Bitmap *bitmap, Problem *problem);

/* The value of a custom property, or NULL. */
json_t *tiled_property(const json_t *owner, const char *name);
