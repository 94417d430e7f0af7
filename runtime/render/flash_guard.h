/* Keeps the whole screen from flashing more than three times a second, whatever a pack draws. A flash is a swing of the
 * picture's mean brightness and a swing back. Once a second holds six swings, the next is held off by blending each
 * frame into the one before. */
#pragma once

#include "render/canvas.h"

enum {
    FLASH_GUARD_SWINGS = 6
};

/* Starts zeroed. */
typedef struct {
    Canvas shown; /* the last frame */
    float brightness;
    float extreme; /* the brightest or darkest since the last swing */
    bool is_rising;
    double swung_at[FLASH_GUARD_SWINGS]; /* a ring */
    int swing_count;
} FlashGuard;

/* May change the frame. Every frame has the same size. */
void flash_guard_filter(FlashGuard *guard, Canvas *frame, double seconds);
void flash_guard_free(FlashGuard *guard);

/* From 0 to 1. */
float flash_guard_brightness(const Canvas *frame);
