#include <stdlib.h>
#include <string.h>

#include "platform/vfs.h"
#include "render/json_file.h"
#include "render/tiled.h"

enum {
    TILE_LIMIT = 65536
};

typedef struct {
    Tilemap *map;
    Arena *atlas;
    const char *path; /* of the file that describes the tile set */
    int first;        /* the map's number for its first tile */
    Problem *problem;
} Loader;

json_t *tiled_property(const json_t *owner, const char *name) {
    const json_t *properties = json_object_get(owner, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        if (strcmp(json_field_text(property, "name"), name) == 0)
            return json_object_get(property, "value");
    }
    return NULL;
}

/* The pointer is good until the next call. */
static Tile *tile_with_id(Loader *loader, int id) {
    if (id < 0 || loader->first + id >= TILE_LIMIT) {
        problem_set(loader->problem, "has more than %d tiles", TILE_LIMIT);
        return NULL;
    }
    while (loader->map->tiles.count <= (size_t)loader->first + (size_t)id)
        *LIST_ADD(loader->map->tiles) = (Tile){ 0 };
    return &loader->map->tiles.items[loader->first + id];
}

bool tiled_read_picture(const json_t *owner, const char *owner_path, Bitmap *bitmap, Problem *problem) {
    const char *name = json_field_text(owner, "image");
    char *path = vfs_path_beside(owner_path, name);
    Problem cause;
    bool is_read = bitmap_read_png(path, bitmap, &cause);
    free(path);
    return is_read || problem_set(problem, "uses the picture %s, which %s", name, cause.text);
}

static bool define_tile(Loader *loader, int id, const Bitmap *bitmap, Rect part) {
    Tile *tile = tile_with_id(loader, id);
    if (!tile)
        return false;
    atlas_remove(loader->atlas, &tile->image);
    tile->is_defined = true;
    return atlas_add(loader->atlas, bitmap, part, &tile->image) ||
           problem_set(loader->problem, "does not fit in the atlas");
}

static bool cut_picture(Loader *loader, const json_t *tileset) {
    int margin = json_field_int(tileset, "margin");
    int spacing = max_int(json_field_int(tileset, "spacing"), 0);
    Rect part = { margin, margin, json_field_int(tileset, "tilewidth"), json_field_int(tileset, "tileheight") };
    Bitmap bitmap;
    if (!tiled_read_picture(tileset, loader->path, &bitmap, loader->problem))
        return false;

    bool is_good = true;
    int id = 0;
    for (; is_good && bitmap_contains(&bitmap, part); part.y += part.height + spacing) {
        for (; is_good && bitmap_contains(&bitmap, part); part.x += part.width + spacing)
            is_good = define_tile(loader, id++, &bitmap, part);
        part.x = margin;
    }
    free(bitmap.pixels);
    return is_good;
}

static bool read_tile(Loader *loader, const json_t *entry) {
    int id = json_field_int(entry, "id");
    if (json_object_get(entry, "image")) {
        Bitmap bitmap;
        if (!tiled_read_picture(entry, loader->path, &bitmap, loader->problem))
            return false;
        bool is_defined = define_tile(loader, id, &bitmap, (Rect){ 0, 0, bitmap.width, bitmap.height });
        free(bitmap.pixels);
        if (!is_defined)
            return false;
    }

    Tile *tile = tile_with_id(loader, id);
    if (tile && json_is_true(tiled_property(entry, "one_way")))
        tile->footing = TILE_ONE_WAY;
    if (tile && json_is_true(tiled_property(entry, "solid")))
        tile->footing = TILE_SOLID;

    const json_t *animation = json_object_get(entry, "animation");
    for (size_t i = 0; tile && i < json_array_size(animation); i++) {
        const json_t *frame = json_array_get(animation, i);
        int shown = json_field_int(frame, "tileid");
        tile = tile_with_id(loader, shown) ? tile_with_id(loader, id) : NULL;
        if (tile) {
            int milliseconds = max_int(json_field_int(frame, "duration"), 1);
            *LIST_ADD(tile->animation) = (TileFrame){ (uint32_t)(loader->first + shown), milliseconds };
        }
    }
    return tile != NULL;
}

static bool read_tileset(Loader *loader, const json_t *tileset) {
    bool is_good = !json_object_get(tileset, "image") || cut_picture(loader, tileset);
    const json_t *tiles = json_object_get(tileset, "tiles");
    for (size_t i = 0; is_good && i < json_array_size(tiles); i++)
        is_good = read_tile(loader, json_array_get(tiles, i));
    return is_good;
}

bool tiled_load_tileset(Tilemap *map, Arena *atlas, const json_t *entry, const char *map_path, Problem *problem) {
    Loader loader = { map, atlas, map_path, max_int(json_field_int(entry, "firstgid"), 1), problem };
    const char *source = json_field_text(entry, "source");
    if (!source[0])
        return read_tileset(&loader, entry);
    if (strstr(source, ".tsx"))
        return problem_set(problem, "uses the tile set %s; save that in Tiled as JSON (.tsj)", source);

    char *path = vfs_path_beside(map_path, source);
    loader.path = path;
    Problem cause;
    json_t *tileset = json_file_read(path, &cause);
    bool is_good = tileset ? read_tileset(&loader, tileset)
                           : problem_set(problem, "uses the tile set %s, which %s", source, cause.text);
    json_decref(tileset);
    free(path);
    return is_good;
}
