#include <stdlib.h>
#include <string.h>

#include "render/json_file.h"
#include "render/tiled.h"

enum {
    TILE_SIZE_LEAST = 8,
    TILE_SIZE_LIMIT = 64,
    PLACED_LIMIT = 4 << 20,
    BACKDROP_LIMIT = 32,
};

typedef struct {
    Tilemap *map;
    Arena *atlas;
    const char *path;
    size_t placed_count;
    bool has_ground; /* a tile layer has been read */
    Problem *problem;
} Loader;

/* What a layer takes from the groups that it is in. */
typedef struct {
    bool is_visible;
    float opacity;
    int x, y;
    Vec2 parallax;
} Placement;

static uint32_t tint_of(Placement placement) {
    return (uint32_t)(clamp_float(placement.opacity, 0, 1) * 255) << 24 | 0xFFFFFF;
}

/* Scripts that rewrite a map may write 7 as 7.0. Anything that is no tile number becomes one that no tile set has. */
static uint32_t tile_number_of(const json_t *value) {
    double number = json_number_value(value);
    bool is_whole = json_is_number(value) && number >= 0 && number <= UINT32_MAX && number == floor(number);
    return is_whole || !value ? (uint32_t)number : TILE_NUMBER;
}

static const Tile *find_tile(Loader *loader, uint32_t number, const json_t *layer) {
    const Tilemap *map = loader->map;
    number &= TILE_NUMBER;
    if (++loader->placed_count > PLACED_LIMIT)
        problem_set(loader->problem, "places more than %d tiles", PLACED_LIMIT);
    else if (number >= map->tiles.count || !map->tiles.items[number].is_defined)
        problem_set(loader->problem, "has tile %u, which is in no tile set, in layer '%s'", number,
                    json_field_text(layer, "name"));
    else
        return &map->tiles.items[number];
    return NULL;
}

static bool read_tile_layer(Loader *loader, const json_t *layer, Placement placement) {
    Tilemap *map = loader->map;
    loader->has_ground = true;
    const json_t *data = json_object_get(layer, "data");
    if (json_is_string(data))
        return problem_set(loader->problem, "has Base64 layers; set Tile Layer Format to CSV in Map Properties");
    if (json_array_size(data) != (size_t)map->columns * (size_t)map->rows)
        return problem_set(loader->problem, "has a layer '%s' of the wrong size", json_field_text(layer, "name"));

    for (int i = 0; i < map->columns * map->rows; i++) {
        uint32_t number = tile_number_of(json_array_get(data, (size_t)i));
        if (number == 0)
            continue;
        const Tile *tile = find_tile(loader, number, layer);
        if (!tile)
            return false;

        int column = i % map->columns;
        int row = i / map->columns;
        map->solid[i] |= tile->footing;
        if (placement.is_visible) {
            PlacedTiles *chunk = &map->chunks[row / CHUNK_TILES * map->chunk_columns + column / CHUNK_TILES];
            int x = column * map->tile_size + placement.x;
            int y = (row + 1) * map->tile_size + placement.y;
            *LIST_ADD(*chunk) = (PlacedTile){ number, x, y, tint_of(placement) };
        }
    }
    return true;
}

/* Tiled writes #RRGGBB or #AARRGGBB. */
static uint32_t color_of(const char *text) {
    if (!text || text[0] != '#')
        return PLAIN_LOOK.glow;
    uint32_t color = (uint32_t)strtoul(text + 1, NULL, 16);
    return strlen(text) > 7 ? color : color | 0xFF000000;
}

static void keep_for_scripts(Tilemap *map, const json_t *object, const char *type, Vec2 position) {
    json_t *values = json_object();
    const json_t *properties = json_object_get(object, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        json_object_set(values, json_field_text(property, "name"), json_object_get(property, "value"));
    }
    json_array_append_new(map->objects,
                          json_pack("{ss ss sf sf sf sf so}", "type", type, "name", json_field_text(object, "name"),
                                    "x", position.x, "y", position.y, "width", json_field_number(object, "width"),
                                    "height", json_field_number(object, "height"), "properties", values));
}

static bool read_object(Loader *loader, const json_t *layer, const json_t *object, Placement placement) {
    Tilemap *map = loader->map;
    Vec2 position = { json_field_number(object, "x") + (float)placement.x,
                      json_field_number(object, "y") + (float)placement.y };
    uint32_t number = tile_number_of(json_object_get(object, "gid"));
    const char *type = json_field_text(object, json_object_get(object, "class") ? "class" : "type"); /* 1.9 differs */

    if (number != 0 && !find_tile(loader, number, layer))
        return false;
    if (number != 0 && placement.is_visible && !json_is_false(json_object_get(object, "visible")))
        *LIST_ADD(map->props) = (PlacedTile){ number, (int)position.x, (int)position.y, tint_of(placement) };

    if (strcmp(type, "light") == 0) {
        double radius = json_number_value(tiled_property(object, "radius"));
        uint32_t color = color_of(json_string_value(tiled_property(object, "color")));
        *LIST_ADD(map->lights) = (Light){ position, radius > 0 ? (float)fmin(radius, 1e3) : 48, color };
    } else if (type[0]) {
        keep_for_scripts(map, object, type, position);
    }
    return true;
}

static bool read_image_layer(Loader *loader, const json_t *layer, Placement placement) {
    if (!placement.is_visible || !json_field_text(layer, "image")[0])
        return true;
    if (loader->map->backdrops.count == BACKDROP_LIMIT)
        return problem_set(loader->problem, "has more than %d image layers", BACKDROP_LIMIT);
    Bitmap bitmap;
    if (!tiled_read_picture(layer, loader->path, &bitmap, loader->problem))
        return false;

    Backdrop backdrop = {
        .offset = { (float)placement.x, (float)placement.y },
        .parallax = placement.parallax,
        .drift = (float)fmax(fmin(json_number_value(tiled_property(layer, "drift")), 1e4), -1e4),
        .tint = tint_of(placement),
        .repeats_across = json_is_true(json_object_get(layer, "repeatx")),
        .repeats_down = json_is_true(json_object_get(layer, "repeaty")),
        .is_in_front = loader->has_ground,
    };
    bool fits = atlas_add(loader->atlas, &bitmap, (Rect){ 0, 0, bitmap.width, bitmap.height }, &backdrop.image);
    free(bitmap.pixels);
    if (fits)
        *LIST_ADD(loader->map->backdrops) = backdrop;
    return fits || problem_set(loader->problem, "does not fit in the atlas");
}

/* Tiled leaves out a factor of 1. */
static float times_factor(float value, const json_t *layer, const char *name) {
    return json_object_get(layer, name) ? clamp_float(value * json_field_number(layer, name), -100, 100) : value;
}

static bool read_layer(Loader *loader, const json_t *layer, Placement placement) {
    placement.is_visible &= !json_is_false(json_object_get(layer, "visible"));
    placement.opacity = times_factor(placement.opacity, layer, "opacity");
    placement.parallax.x = times_factor(placement.parallax.x, layer, "parallaxx");
    placement.parallax.y = times_factor(placement.parallax.y, layer, "parallaxy");
    placement.x = clamp_int(placement.x + json_field_int(layer, "offsetx"), -(1 << 20), 1 << 20);
    placement.y = clamp_int(placement.y + json_field_int(layer, "offsety"), -(1 << 20), 1 << 20);
    if (strcmp(json_field_text(layer, "type"), "tilelayer") == 0)
        return read_tile_layer(loader, layer, placement);
    if (strcmp(json_field_text(layer, "type"), "imagelayer") == 0)
        return read_image_layer(loader, layer, placement);

    bool is_good = true;
    const json_t *objects = json_object_get(layer, "objects");
    for (size_t i = 0; is_good && i < json_array_size(objects); i++)
        is_good = read_object(loader, layer, json_array_get(objects, i), placement);
    const json_t *layers = json_object_get(layer, "layers");
    for (size_t i = 0; is_good && i < json_array_size(layers); i++)
        is_good = read_layer(loader, json_array_get(layers, i), placement);
    return is_good;
}

static bool read_size(Tilemap *map, const json_t *root, Problem *problem) {
    int columns = json_field_int(root, "width");
    int rows = json_field_int(root, "height");
    int tile_size = json_field_int(root, "tilewidth");
    if (strcmp(json_field_text(root, "orientation"), "orthogonal") != 0)
        return problem_set(problem, "is not an orthogonal Tiled map");
    if (json_is_true(json_object_get(root, "infinite")))
        return problem_set(problem, "is an infinite map; untick Infinite in Map Properties");
    if (columns < 1 || rows < 1 || columns > TERRAIN_SIDE_LIMIT || rows > TERRAIN_SIDE_LIMIT)
        return problem_set(problem, "must be 1 to %d tiles on each side", TERRAIN_SIDE_LIMIT);
    if (tile_size != json_field_int(root, "tileheight") || tile_size < TILE_SIZE_LEAST || tile_size > TILE_SIZE_LIMIT)
        return problem_set(problem, "must have square tiles of %d to %d pixels", TILE_SIZE_LEAST, TILE_SIZE_LIMIT);

    map->columns = columns;
    map->rows = rows;
    map->tile_size = tile_size;
    map->chunk_columns = (columns + CHUNK_TILES - 1) / CHUNK_TILES;
    map->chunk_rows = (rows + CHUNK_TILES - 1) / CHUNK_TILES;
    map->chunks = memory_zeroed((size_t)map->chunk_columns * (size_t)map->chunk_rows, sizeof *map->chunks);
    map->solid = memory_zeroed((size_t)columns, (size_t)rows);
    map->objects = json_array();
    map->parallax_origin =
        (Vec2){ json_field_number(root, "parallaxoriginx"), json_field_number(root, "parallaxoriginy") };
    return true;
}

bool tiled_load_map(Tilemap *map, Arena *atlas, const char *path, Problem *problem) {
    json_t *root = json_file_read(path, problem);
    bool is_good = root && read_size(map, root, problem);

    const json_t *tilesets = json_object_get(root, "tilesets");
    for (size_t i = 0; is_good && i < json_array_size(tilesets); i++)
        is_good = tiled_load_tileset(map, atlas, json_array_get(tilesets, i), path, problem);

    /* The map holds its layers just as a group does. */
    Loader loader = { .map = map, .atlas = atlas, .path = path, .problem = problem };
    is_good =
        is_good && read_layer(&loader, root, (Placement){ .is_visible = true, .opacity = 1, .parallax = { 1, 1 } });

    json_decref(root);
    if (!is_good)
        tilemap_free(map, atlas);
    return is_good;
}
