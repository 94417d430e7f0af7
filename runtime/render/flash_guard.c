#include "render/flash_guard.h"

#include <string.h>

#include "base/maths.h"

static const float SWING = 0.1f;
static const float ALLOWED_WHILE_HELD = 0.8f * SWING;

enum {
    SAMPLE_STEP = 7
}; /* shares no factor with the sizes of tiles, so no pattern hides from it */

float flash_guard_brightness(const Canvas *frame) {
    uint64_t total = 0;
    uint64_t count = 0;
    for (int y = 0; y < frame->height; y++) {
        for (int x = 3 * y % SAMPLE_STEP; x < frame->width; x += SAMPLE_STEP, count++) {
            uint32_t pixel = *canvas_at(frame, x, y);
            total += 54 * (pixel >> 16 & 0xFF) + 183 * (pixel >> 8 & 0xFF) + 19 * (pixel & 0xFF);
        }
    }
    return (float)total / ((float)count * 255 * 256);
}

/* Keeps `share` of a frame, and takes the rest from the last one. */
static void blend_into_last(Canvas *frame, const Canvas *last, float share) {
    uint32_t kept = (uint32_t)(clamp_float(share, 0, 1) * 256);
    for (int y = 0; y < frame->height; y++) {
        uint8_t *restrict to = (uint8_t *)canvas_at(frame, 0, y);
        const uint8_t *restrict from = (const uint8_t *)canvas_at(last, 0, y);
        for (int i = 0; i < 4 * frame->width; i++)
            to[i] = (uint8_t)((to[i] * kept + from[i] * (256 - kept) + 128) >> 8);
    }
}

/* How far a brightness has turned back from the extreme. */
static float reversal(const FlashGuard *guard, float brightness) {
    return guard->is_rising ? guard->extreme - brightness : brightness - guard->extreme;
}

void flash_guard_filter(FlashGuard *guard, Canvas *frame, double seconds) {
    float brightness = flash_guard_brightness(frame);
    if (!guard->shown.pixels) {
        guard->shown = canvas_create(frame->width, frame->height);
        guard->extreme = brightness;
    }

    double *oldest = &guard->swung_at[guard->swing_count % FLASH_GUARD_SWINGS];
    bool is_held = guard->swing_count >= FLASH_GUARD_SWINGS && seconds - *oldest < 1;
    if (is_held && reversal(guard, brightness) > ALLOWED_WHILE_HELD) {
        float so_far = reversal(guard, guard->brightness);
        float wanted = max_float(reversal(guard, brightness) - so_far, 1e-6f);
        blend_into_last(frame, &guard->shown, (ALLOWED_WHILE_HELD - so_far) / wanted);
        brightness = flash_guard_brightness(frame);
    }

    if (reversal(guard, brightness) >= SWING) {
        *oldest = seconds;
        guard->swing_count++;
        guard->is_rising = !guard->is_rising;
    }
    if (reversal(guard, brightness) < 0)
        guard->extreme = brightness;

    guard->brightness = brightness;
    for (int y = 0; y < frame->height; y++)
        memcpy(canvas_at(&guard->shown, 0, y), canvas_at(frame, 0, y), (size_t)frame->width * sizeof(uint32_t));
}

void flash_guard_free(FlashGuard *guard) {
    canvas_destroy(&guard->shown);
}
