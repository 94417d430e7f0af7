/* The compositor against a reference that works out each pixel alone. */
#include "render/batch.h"
#include "support.h"

enum {
    WIDTH = 45,
    HEIGHT = 30,
};

static const uint32_t BACKGROUND = 0xFF204060;

/* Noise with holes, and sometimes an empty left or top edge for the atlas to trim. */
static Bitmap random_bitmap(Random *random, bool is_cutout) {
    Bitmap bitmap = { 0 };
    bitmap.width = random_int(random, 1, 24);
    bitmap.height = random_int(random, 1, 24);
    bitmap.pixels = kept(memory_zeroed((size_t)bitmap.width * (size_t)bitmap.height, sizeof(uint32_t)));
    int left = random_int(random, 0, 2);
    for (int y = random_int(random, 0, 2); y < bitmap.height; y++) {
        for (int x = left; x < bitmap.width; x++) {
            uint32_t pixel = (uint32_t)random_next(random) | (is_cutout ? 0xFF000000 : 0);
            bitmap.pixels[y * bitmap.width + x] = random_int(random, 0, 3) ? pixel : 0;
        }
    }
    return bitmap;
}

static const Image *image_of(Arena *atlas, Bitmap bitmap) {
    Image *image = kept(memory_zeroed(1, sizeof *image));
    assert_true(atlas_add(atlas, &bitmap, (Rect){ 0, 0, bitmap.width, bitmap.height }, image));
    return image;
}

static Paint random_paint(Random *random) {
    Paint paint = { .tint = (uint32_t)random_next(random) };
    paint.flash = (uint8_t)(random_int(random, 0, 1) ? random_next(random) : 0);
    paint.additive = random_int(random, 0, 2) == 0;
    return paint;
}

static Stamp random_stamp(Random *random, const Image *image) {
    Stamp stamp = { image, .paint = PLAIN_PAINT, .scale = 1 };
    stamp.x = random_int(random, -14, WIDTH + 14);
    stamp.y = random_int(random, -14, HEIGHT + 14);
    stamp.mirrored = random_int(random, 0, 1);
    stamp.upside_down = random_int(random, 0, 1);
    return stamp;
}

/* The bitmap's pixel that shows at a place: undoes the placing, the quarter turns, the scale and the flips. */
static uint32_t pixel_shown(const Bitmap *bitmap, const Stamp *stamp, int x, int y) {
    int scale = (int)stamp->scale;
    int turns = (int)stamp->angle / 90;
    int width = scale * (turns % 2 ? bitmap->height : bitmap->width);
    int height = scale * (turns % 2 ? bitmap->width : bitmap->height);
    x -= stamp->x - width / 2;
    y -= stamp->y - height / 2;
    if (x < 0 || y < 0 || x >= width || y >= height)
        return 0;

    for (int turn = 0; turn < turns; turn++) {
        int from_right = (turn % 2 ? height : width) - 1 - x;
        x = y;
        y = from_right;
    }
    x = stamp->mirrored ? bitmap->width - 1 - x / scale : x / scale;
    y = stamp->upside_down ? bitmap->height - 1 - y / scale : y / scale;
    return bitmap->pixels[y * bitmap->width + x];
}

static double share(uint32_t color, int shift) {
    return (color >> shift & 0xFF) / 255.0;
}

static double blended(uint32_t over, Paint paint, int shift) {
    double alpha = share(over, 24) * share(paint.tint, 24);
    double color = share(over, shift) * share(paint.tint, shift);
    color += (1 - color) * paint.flash / 255;
    return 255 * fmin(color * alpha + share(BACKGROUND, shift) * (paint.additive ? 1 : 1 - alpha), 1);
}

typedef struct {
    bool turned, painted;
    int scale;
} Variety;

static void compare_stamps(Variety variety) {
    Arena *atlas = new_arena(4 << 20);
    Random random = { 1 };
    Canvas canvas = canvas_create(WIDTH, HEIGHT);
    double tolerance = variety.painted ? 4 : 0.001; /* each step of blending rounds down */
    for (int round = 0; round < 500; round++) {
        Bitmap bitmap = random_bitmap(&random, !variety.painted);
        Stamp stamp = random_stamp(&random, image_of(atlas, bitmap));
        stamp.angle = variety.turned ? 90 * (float)random_int(&random, 1, 4) : 0;
        stamp.scale = (float)variety.scale;
        stamp.paint = variety.painted && round % 4 ? random_paint(&random) : PLAIN_PAINT;
        canvas.blenders = round % 3 ? blenders_best() : &BLENDERS_PORTABLE;
        canvas_clear(&canvas, BACKGROUND);
        canvas_stamp(&canvas, &stamp);

        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            uint32_t over = pixel_shown(&bitmap, &stamp, i % WIDTH, i / WIDTH);
            uint32_t drawn = *canvas_at(&canvas, i % WIDTH, i / WIDTH);
            for (int shift = 0; shift < 24; shift += 8) {
                assert_that(fabs(255 * share(drawn, shift) - blended(over, stamp.paint, shift)) <= tolerance,
                            "a %dx%d image at %g degrees shows %08X for %08X", bitmap.width, bitmap.height, stamp.angle,
                            drawn, over);
            }
        }
    }
    canvas_destroy(&canvas);
}

TEST(sprites_are_flipped_and_clipped_exactly_on_every_edge) {
    compare_stamps((Variety){ .scale = 1 });
}

TEST(quarter_turns_keep_every_pixel_and_the_middle) {
    compare_stamps((Variety){ .turned = true, .scale = 1 });
}

TEST(whole_scales_repeat_every_pixel) {
    compare_stamps((Variety){ .scale = 3 });
    compare_stamps((Variety){ .turned = true, .scale = 2 });
}

TEST(alpha_tint_flash_and_additive_blend_by_their_formula) {
    compare_stamps((Variety){ .painted = true, .scale = 1 });
}

TEST(avx2_and_portable_blenders_give_the_same_pixels) {
    if (blenders_best() == &BLENDERS_PORTABLE)
        skip();
    Arena *atlas = new_arena(4 << 20);
    Random random = { 2 };
    Canvas canvases[2] = { canvas_create(WIDTH, HEIGHT), canvas_create(WIDTH, HEIGHT) };
    canvases[1].blenders = &BLENDERS_PORTABLE;
    Canvas light = canvas_create(WIDTH, HEIGHT);
    for (int round = 0; round < 1000; round++) {
        Stamp stamp = random_stamp(&random, image_of(atlas, random_bitmap(&random, round % 2)));
        stamp.paint = round % 3 ? random_paint(&random) : PLAIN_PAINT;
        stamp.angle = round % 5 ? 0 : random_between(&random, 0, 360);
        canvas_clear(&light, (uint32_t)random_next(&random));
        for (int i = 0; i < 2; i++) {
            canvas_stamp(&canvases[i], &stamp);
            if (round % 20 == 0)
                canvas_apply_light(&canvases[i], &light);
        }
        for (int y = 0; y < HEIGHT; y++)
            assert_memory_equal(canvas_at(&canvases[0], 0, y), canvas_at(&canvases[1], 0, y), sizeof(uint32_t[WIDTH]));
    }
    canvas_destroy(&canvases[0]);
    canvas_destroy(&canvases[1]);
    canvas_destroy(&light);
}

TEST(a_batch_draws_by_layer_then_depth_then_order_of_adding) {
    Arena *atlas = new_arena(1 << 20);
    Random random = { 3 };
    Canvas canvas = canvas_create(WIDTH, HEIGHT);
    Batch batch = { 0 };
    uint32_t expected[HEIGHT][WIDTH] = { 0 };
    int ranks[HEIGHT][WIDTH] = { 0 };

    batch_begin(&batch, &canvas);
    for (int round = 0; round < 150; round++) {
        Bitmap bitmap = random_bitmap(&random, true);
        Stamp stamp = random_stamp(&random, image_of(atlas, bitmap));
        int layer = random_int(&random, 0, 1) * (BATCH_LAYERS - 1);
        int depth = 20 * random_int(&random, -1, 1);
        batch_add(&batch, layer, depth, &stamp);

        int rank = 1000 * (layer + 1) + depth;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            uint32_t over = pixel_shown(&bitmap, &stamp, i % WIDTH, i / WIDTH);
            if (over && rank >= ranks[i / WIDTH][i % WIDTH]) {
                ranks[i / WIDTH][i % WIDTH] = rank;
                expected[i / WIDTH][i % WIDTH] = over;
            }
        }
    }
    batch_flush(&batch);

    for (int y = 0; y < HEIGHT; y++)
        assert_memory_equal(canvas_at(&canvas, 0, y), expected[y], sizeof expected[y]);
    batch_free(&batch);
    canvas_destroy(&canvas);
}

TEST(a_fill_covers_just_the_part_of_its_rectangle_on_the_canvas) {
    Random random = { 4 };
    Canvas canvas = canvas_create(WIDTH, HEIGHT);
    for (int round = 0; round < 200; round++) {
        Rect rect = { .width = round % 70 - 5, .height = round % 47 - 5 };
        rect.x = random_int(&random, -20, WIDTH + 2);
        rect.y = random_int(&random, -20, HEIGHT + 2);
        canvas_clear(&canvas, BACKGROUND);
        canvas_fill(&canvas, rect, 0xFFC08001);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int x = i % WIDTH - rect.x;
            int y = i / WIDTH - rect.y;
            bool is_inside = x >= 0 && y >= 0 && x < rect.width && y < rect.height;
            assert_int_equal(*canvas_at(&canvas, i % WIDTH, i / WIDTH), is_inside ? 0xFFC08001 : BACKGROUND);
        }
    }
    canvas_destroy(&canvas);
}

TOPIC(COMPOSITOR_TESTS, cmocka_unit_test(sprites_are_flipped_and_clipped_exactly_on_every_edge),
      cmocka_unit_test(quarter_turns_keep_every_pixel_and_the_middle),
      cmocka_unit_test(whole_scales_repeat_every_pixel),
      cmocka_unit_test(alpha_tint_flash_and_additive_blend_by_their_formula),
      cmocka_unit_test(avx2_and_portable_blenders_give_the_same_pixels),
      cmocka_unit_test(a_batch_draws_by_layer_then_depth_then_order_of_adding),
      cmocka_unit_test(a_fill_covers_just_the_part_of_its_rectangle_on_the_canvas));
