/* Sprite sheets as Aseprite exports them. */
#include "render/assets.h"
#include "support.h"

/* Three frames of one pixel each, which tells its number. */
static const uint32_t PIXELS[] = { 0xFF000000, 0xFF000001, 0xFF000002 };

#define FRAME(x, milliseconds) "{'frame': {'x': " #x ", 'y': 0, 'w': 1, 'h': 1}, 'duration': " #milliseconds "}"
#define FRAME_ARRAY "'frames': [" FRAME(0, 10) "," FRAME(1, 20) "," FRAME(2, 10) "]"
#define FRAME_HASH "'frames': {'cat 9': " FRAME(0, 10) ", 'cat 10': " FRAME(1, 20) ", 'cat 11': " FRAME(2, 10) "}"
#define TAGS                                                                                                           \
    "'meta': {'frameTags': [{'name': 'walk', 'from': 1, 'to': 2, 'direction': 'forward'},"                             \
    "{'name': 'back', 'from': 0, 'to': 2, 'direction': 'reverse'},"                                                    \
    "{'name': 'sway', 'from': 0, 'to': 2, 'direction': 'pingpong'}]}"

static Assets *new_assets(const char *json) {
    Problem problem;
    write_png("art/cat.png", PIXELS, 3, 1);
    write_json("art/cat.json", json);
    assert_true(mount("art", &problem));
    return assets_create();
}

static uint32_t clip_of(Assets *assets, const char *tags) {
    return assets_intern_clip(assets, "pack/cat.png", "pack/cat.json", tags);
}

/* The frames that show in each of eight hundredths of a second. */
static const char *played(Assets *assets, const char *tags) {
    char *frames = kept(memory_zeroed(9, 1));
    for (int i = 0; i < 8; i++) {
        const Image *image = assets_image(assets, clip_of(assets, tags), 10 * i);
        frames[i] = (char)(image ? '0' + (image->pixels[0] & 0xFF) : '-');
    }
    return frames;
}

TEST(both_forms_of_aseprite_json_give_the_same_animations) {
    const char *const forms[] = { "{" FRAME_ARRAY "," TAGS "}", "\xEF\xBB\xBF{" FRAME_HASH ",\r\n" TAGS "}" };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        Assets *assets = new_assets(forms[i]);
        assert_string_equal(played(assets, "walk"), "11211211");
        assert_string_equal(played(assets, "back"), "21102110");
        assert_string_equal(played(assets, "wal|sway|walk"), "01121101");
        assert_string_equal(played(assets, "run|*"), "11211211");
        assert_string_equal(played(assets, "run"), "--------");
        assets_destroy(assets);
    }
}

TEST(a_trimmed_frame_keeps_its_place_in_the_whole) {
    Assets *assets = new_assets("{'frames': [{'frame': {'x': 1, 'y': 0, 'w': 2, 'h': 1}, 'trimmed': true,"
                                "'spriteSourceSize': {'x': 3, 'y': 5}, 'sourceSize': {'w': 8, 'h': 9}}]}");
    const Image *image = assets_image(assets, clip_of(assets, "*"), 0);
    assert_that(image, "it was refused");
    assert_memory_equal(&image->ink, (&(Rect){ 3, 5, 2, 1 }), sizeof(Rect));
    assert_int_equal(image->width, 8);
    assert_int_equal(image->height, 9);
    assets_destroy(assets);
}

TEST(a_damaged_sheet_is_refused_once_with_its_reason) {
    static const char *const CASES[][2] = {
        { "{" FRAME_ARRAY ",\n", "not valid JSON: line 2" },
        { "", "not valid JSON" },
        { "[]", "not a JSON object" },
        { "{'frames': 3}", "no frames" },
        { "{'frames': [" FRAME(0, 1) "," FRAME(3, 1) "]}", "frame 2 outside the picture" },
        { "{'frames': [" FRAME(-1e99, 1) "]}", "frame 1 outside the picture" },
        { "{'frames': [" FRAME(0, 1) "]," TAGS "}", "tag 'walk' with frames that do not exist" },
        { "{'frames': [{'frame': {'w': 1, 'h': 1}, 'trimmed': true}]}", "outside its source size" },
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Assets *assets = new_assets(CASES[i][0]);
        assert_string_equal(played(assets, "*"), "--------");
        assert_int_equal(assets->problems.count, 1);
        assert_contains(assets->problems.items[0].problem.text, CASES[i][1]);
        assets_destroy(assets);
    }
}

TEST(a_picture_saved_badly_leaves_the_last_good_one_until_it_is_mended) {
    Assets *assets = new_assets("{" FRAME_ARRAY "}");
    assert_string_equal(played(assets, "*"), "01120112");

    write_bytes("art/cat.png", read_bytes("art/cat.png").data, 45);
    assets_forget(assets, "pack/cat.png");
    assert_string_equal(played(assets, "*"), "01120112");
    assert_int_equal(assets->problems.count, 1);
    assert_contains(assets->problems.items[0].problem.text, "is not a PNG");

    write_png("art/cat.png", (uint32_t[]){ 0xFF000007, 0xFF000008, 0xFF000009 }, 3, 1);
    assets_forget(assets, "pack/cat.png");
    assert_string_equal(played(assets, "*"), "78897889");
    assets_destroy(assets);
}

TOPIC(SHEETS_TESTS, cmocka_unit_test(both_forms_of_aseprite_json_give_the_same_animations),
      cmocka_unit_test(a_trimmed_frame_keeps_its_place_in_the_whole),
      cmocka_unit_test(a_damaged_sheet_is_refused_once_with_its_reason),
      cmocka_unit_test(a_picture_saved_badly_leaves_the_last_good_one_until_it_is_mended));
