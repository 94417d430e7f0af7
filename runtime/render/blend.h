/* The compositor's inner loops, in a portable and an AVX2 form that give the same pixels. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define WHITE 0xFFFFFFFFu

typedef struct {
    uint32_t tint; /* 0xAARRGGBB, multiplied in */
    uint8_t flash; /* how far toward white */
    bool additive;
} Paint;

/* Premultiplied pixels and where they go. The width is a multiple of SIMD_LANES. */
typedef struct {
    uint32_t *to;
    const uint32_t *from;
    ptrdiff_t to_stride, from_stride;
    int width, height;
} Span;

enum {
    LIGHT_NEUTRAL = 128,
    LIGHT_BRIGHTEST = 156,
};

typedef struct {
    /* For pixels that are solid or empty, and no paint. */
    void (*cutout)(const Span *span);
    void (*painted)(const Span *span, Paint paint);

    /* Multiplies by a light map. */
    void (*lit)(const Span *span);
} Blenders;

extern const Blenders BLENDERS_PORTABLE;
const Blenders *blenders_best(void);

/* What one channel of a premultiplied pixel is multiplied by, out of 256. Channel 3 is alpha. */
static inline uint32_t paint_factor(Paint paint, int channel) {
    uint32_t opacity = (paint.tint >> 24) + (paint.tint >> 31);
    return channel == 3 ? opacity : ((paint.tint >> 8 * channel & 0xFF) + 1) * opacity >> 8;
}
