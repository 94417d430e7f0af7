#include "render/blend.h"

static uint32_t channel_of(uint32_t pixel, int channel) {
    return pixel >> 8 * channel & 0xFF;
}

static uint32_t at_most(uint32_t value, uint32_t limit) {
    return value < limit ? value : limit;
}

static void cutout(const Span *span) {
    for (int y = 0; y < span->height; y++) {
        uint32_t *restrict to = span->to + y * span->to_stride;
        const uint32_t *restrict from = span->from + y * span->from_stride;
        for (int x = 0, width = span->width; x < width; x++)
            to[x] = from[x] >> 31 ? from[x] : to[x];
    }
}

static uint32_t paint_pixel(uint32_t under, uint32_t over, Paint paint, const uint32_t factors[4]) {
    uint32_t alpha = channel_of(over, 3) * factors[3] >> 8;
    uint32_t kept = paint.additive ? 256 : 256 - alpha;
    uint32_t result = 0;
    for (int channel = 0; channel < 4; channel++) {
        uint32_t value = channel_of(over, channel) * factors[channel] >> 8;
        value += (alpha - value) * paint.flash >> 8;
        result |= at_most(value + (channel_of(under, channel) * kept >> 8), 255) << 8 * channel;
    }
    return result;
}

static void painted(const Span *span, Paint paint) {
    uint32_t factors[4];
    for (int channel = 0; channel < 4; channel++)
        factors[channel] = paint_factor(paint, channel);

    for (int y = 0; y < span->height; y++) {
        uint32_t *to = span->to + y * span->to_stride;
        const uint32_t *from = span->from + y * span->from_stride;
        for (int x = 0; x < span->width; x++) {
            if (from[x])
                to[x] = paint_pixel(to[x], from[x], paint, factors);
        }
    }
}

static void lit(const Span *span) {
    for (int y = 0; y < span->height; y++) {
        uint8_t *restrict to = (uint8_t *)(span->to + y * span->to_stride);
        const uint8_t *restrict light = (const uint8_t *)(span->from + y * span->from_stride);
        for (int i = 0, count = 4 * span->width; i < count; i++)
            to[i] = (uint8_t)at_most(to[i] * at_most(light[i], LIGHT_BRIGHTEST) / LIGHT_NEUTRAL, 255);
    }
}

const Blenders BLENDERS_PORTABLE = { cutout, painted, lit };
