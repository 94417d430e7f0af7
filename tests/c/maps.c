/* Maps as Tiled saves them. */
#include "platform/vfs.h"
#include "render/tiled.h"
#include "support.h"

#define SIZE "'orientation': 'orthogonal', 'width': 2, 'height': 1, 'tilewidth': 8, 'tileheight': 8"
#define TILESETS(source) "'tilesets': [{'firstgid': 1, 'source': '" source "'}]"
#define LAYER(data) "'layers': [{'type': 'tilelayer', 'name': 'floor', 'data': " data "}]"
#define MAP(layers) "{" SIZE "," TILESETS("../sets/tiles.tsj") "," layers "}"

enum {
    SIDE = 16
};

/* Each pixel of the picture tells where it is. */
static uint32_t pixel_at(int x, int y) {
    return 0xFF000000 | (uint32_t)(y << 8 | x);
}

static void write_tileset(int tile_width, int tile_height) {
    uint32_t pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i] = pixel_at(i % SIDE, i / SIDE);
    write_png("art/sets/tiles.png", pixels, SIDE, SIDE);
    write_json("art/sets/tiles.tsj", kept(memory_format("{'image': 'tiles.png', 'tilewidth': %d, 'tileheight': %d,"
                                                        "'tiles': [{'id': 1, 'properties': [{'name': 'solid',"
                                                        "'value': true}]}]}",
                                                        tile_width, tile_height)));
}

static bool load(Tilemap *map, Arena *atlas, const char *json, Problem *problem) {
    write_json("art/maps/map.tmj", json);
    assert_true(mount("art", problem));
    return tiled_load_map(map, atlas, "pack/maps/map.tmj", problem);
}

/* Tiled transposes first, then mirrors, then turns upside down, and keeps the bottom left corner in its cell. */
static void compare_flips(int tile_width, int tile_height, uint32_t flips) {
    Arena *atlas = new_arena(1 << 20);
    Tilemap map = { 0 };
    Problem problem;
    assert_that(load(&map, atlas, kept(memory_format(MAP(LAYER("[%u, 0]")), flips | 1)), &problem), "%s", problem.text);
    Canvas canvas = canvas_create(SIDE, SIDE);
    tilemap_draw_ground(&map, &canvas, (MapView){ .top = 8 - SIDE });

    bool is_transposed = flips & TILE_TRANSPOSED;
    int width = is_transposed ? tile_height : tile_width;
    int height = is_transposed ? tile_width : tile_height;
    for (int i = 0; i < width * height; i++) {
        int x = flips & TILE_MIRRORED ? width - 1 - i % width : i % width;
        int y = flips & TILE_UPSIDE_DOWN ? height - 1 - i / width : i / width;
        uint32_t drawn = *canvas_at(&canvas, i % width, SIDE - height + i / width);
        assert_that(drawn == (is_transposed ? pixel_at(y, x) : pixel_at(x, y)), "a %dx%d tile is wrong with flips %X",
                    tile_width, tile_height, flips);
    }
    canvas_destroy(&canvas);
    tilemap_free(&map, atlas);
}

TEST(all_eight_flips_of_a_tile_of_any_shape_look_as_in_tiled) {
    static const int SIZES[][2] = { { 8, 8 }, { 9, 9 }, { 8, 13 } };
    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        write_tileset(SIZES[size][0], SIZES[size][1]);
        for (uint32_t flips = 0; flips < 8; flips++)
            compare_flips(SIZES[size][0], SIZES[size][1], flips * TILE_TRANSPOSED);
    }
}

TEST(walls_lights_and_objects_are_read_from_groups_and_hidden_layers) {
    static const char JSON[] =
        MAP("'layers': [{'type': 'group', 'offsetx': 100, 'layers': ["
            "{'type': 'tilelayer', 'visible': false, 'data': [1, 2]}, {'type': 'objectgroup', 'objects': ["
            "{'class': 'start', 'x': 3, 'y': 4}, {'type': 'light', 'properties': [{'name': 'radius', 'value': 20}]}"
            "]}]}]");
    Arena *atlas = new_arena(1 << 20);
    Tilemap map = { 0 };
    Problem problem;
    write_tileset(8, 8);
    assert_that(load(&map, atlas, JSON, &problem), "%s", problem.text);

    assert_memory_equal(map.solid, "\0\1", 2);
    assert_int_equal(map.chunks[0].count, 0);
    assert_int_equal(map.lights.count, 1);
    assert_near(map.lights.items[0].radius, 20, 0);
    assert_int_equal(json_array_size(map.objects), 1);
    assert_near(json_number_value(json_object_get(json_array_get(map.objects, 0), "x")), 103, 0);
    tilemap_free(&map, atlas);
}

TEST(a_damaged_or_unsupported_map_is_refused_with_its_reason) {
    static const char *const CASES[][2] = {
        { "<?xml version='1.0'?>", "not valid JSON" },
        { "{'orientation': 'isometric'}", "not an orthogonal" },
        { "{" SIZE ", 'infinite': true}", "untick Infinite" },
        { "{'orientation': 'orthogonal', 'width': 1e9, 'height': 1}", "1 to 1024 tiles" },
        { "{'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 8, 'tileheight': 16}", "square tiles" },
        { MAP(LAYER("'AQAAAA=='")), "Base64" },
        { MAP(LAYER("[1]")), "'floor' of the wrong size" },
        { MAP(LAYER("[1, 5]")), "tile 5, which is in no tile set" },
        { MAP("'layers': [{'objects': [{'gid': -1}]}]"), "in no tile set" },
        { "{" SIZE "," TILESETS("tiles.tsx") "}", "as JSON (.tsj)" },
        { "{" SIZE "," TILESETS("lost.tsj") "}", "lost.tsj, which cannot be read" },
        { "{" SIZE ", 'tilesets': [{'image': 'lost.png'}]}", "lost.png, which cannot be read" },
        { "{" SIZE ", 'tilesets': [{'tiles': [{'id': 99999}]}]}", "more than 65536 tiles" },
    };
    write_tileset(8, 8);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Tilemap map = { 0 };
        Problem problem;
        assert_false(load(&map, new_arena(1 << 20), CASES[i][0], &problem));
        assert_contains(problem.text, CASES[i][1]);
        assert_null(map.chunks);
    }
}

TOPIC(MAPS_TESTS, cmocka_unit_test(all_eight_flips_of_a_tile_of_any_shape_look_as_in_tiled),
      cmocka_unit_test(walls_lights_and_objects_are_read_from_groups_and_hidden_layers),
      cmocka_unit_test(a_damaged_or_unsupported_map_is_refused_with_its_reason));
