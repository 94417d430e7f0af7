/* The guard against a flashing screen. */
#include "render/flash_guard.h"
#include "support.h"

enum {
    FRAMES = 600,
    FRAMES_PER_SECOND = 60,
};

typedef struct {
    int most_swings; /* in any one second */
    int frames_changed;
} Showing;

/* Shows two greys by turns, and counts swings of a tenth or more in what comes out. */
static Showing alternate(uint32_t dark, uint32_t bright, int frames_each) {
    FlashGuard guard = { 0 };
    Canvas frame = canvas_create(64, 36);
    Showing showing = { 0 };
    bool swung[FRAMES] = { false };
    double last_peak = dark / 255.0;
    bool is_bright = false;

    for (int i = 0; i < FRAMES; i++) {
        uint32_t grey = i / frames_each % 2 ? bright : dark;
        canvas_clear(&frame, grey * 0x010101);
        flash_guard_filter(&guard, &frame, (double)i / FRAMES_PER_SECOND);
        showing.frames_changed += *frame.pixels != grey * 0x010101;

        double shown = (*frame.pixels & 0xFF) / 255.0;
        swung[i] = is_bright ? shown <= last_peak - 0.1 : shown >= last_peak + 0.1;
        is_bright ^= swung[i];
        last_peak = is_bright ? fmax(last_peak, shown) : fmin(last_peak, shown);
        last_peak = swung[i] ? shown : last_peak;

        int swings = 0;
        for (int earlier = max_int(i - FRAMES_PER_SECOND + 1, 0); earlier <= i; earlier++)
            swings += swung[earlier];
        showing.most_swings = max_int(showing.most_swings, swings);
    }
    canvas_destroy(&frame);
    flash_guard_free(&guard);
    return showing;
}

TEST(a_strobe_of_any_speed_or_depth_is_held_to_three_flashes_a_second) {
    for (int frames_each = 1; frames_each < 10; frames_each++) {
        assert_int_equal(alternate(0, 255, frames_each).most_swings, 6);
        assert_int_equal(alternate(100, 135, frames_each).most_swings, 6);
    }
}

TEST(slow_flashes_and_faint_flicker_are_shown_as_they_were_drawn) {
    assert_int_equal(alternate(0, 255, 11).frames_changed, 0);
    assert_int_equal(alternate(100, 115, 1).frames_changed, 0);
}

TOPIC(FLASHES_TESTS, cmocka_unit_test(a_strobe_of_any_speed_or_depth_is_held_to_three_flashes_a_second),
      cmocka_unit_test(slow_flashes_and_faint_flicker_are_shown_as_they_were_drawn));
