/* Eight pixels at a time. Loading, blending and storing them all is four times as fast as a masked store. */
#include "base/simd.h"
#include "render/blend.h"

#if SIMD_HAS_AVX2_BUILD
#include <immintrin.h>

AVX2_FUNCTION static inline __m256i load(const uint32_t *pixels) {
    return _mm256_loadu_si256((const void *)pixels);
}

AVX2_FUNCTION static inline void store(uint32_t *pixels, __m256i values) {
    _mm256_storeu_si256((void *)pixels, values);
}

/* Half of the pixels, with sixteen bits a channel. */
AVX2_FUNCTION static inline __m256i low_half(__m256i pixels) {
    return _mm256_unpacklo_epi8(pixels, _mm256_setzero_si256());
}

AVX2_FUNCTION static inline __m256i high_half(__m256i pixels) {
    return _mm256_unpackhi_epi8(pixels, _mm256_setzero_si256());
}

AVX2_FUNCTION static inline __m256i multiply(__m256i a, __m256i b, int shift) {
    return _mm256_srli_epi16(_mm256_mullo_epi16(a, b), shift);
}

AVX2_FUNCTION static inline __attribute__((always_inline)) void cut_span(Span span, int width) {
    for (; span.height > 0; span.height--, span.to += span.to_stride, span.from += span.from_stride) {
#pragma GCC unroll 2
        for (int x = 0; x < width; x += SIMD_LANES) {
            __m256 over = _mm256_castsi256_ps(load(span.from + x));
            __m256 under = _mm256_castsi256_ps(load(span.to + x));
            store(span.to + x, _mm256_castps_si256(_mm256_blendv_ps(under, over, over)));
        }
    }
}

/* Most of a horde is two vectors wide, and with the width known the inner loop goes. */
AVX2_FUNCTION static void cutout(const Span *span) {
    if (span->width == 2 * SIMD_LANES)
        cut_span(*span, 2 * SIMD_LANES);
    else
        cut_span(*span, span->width);
}

/* Blue and red are worked on together, and then green and alpha. Masks and shifts part them without a shuffle. */
typedef struct {
    __m256i even, odd;
} Channels;

typedef struct {
    Channels factors;
    __m256i flash, covers;
} Brush;

AVX2_FUNCTION static inline Channels channels_of(__m256i pixels) {
    return (Channels){ _mm256_and_si256(pixels, _mm256_set1_epi16(0xFF)), _mm256_srli_epi16(pixels, 8) };
}

AVX2_FUNCTION static inline __m256i pixels_of(Channels channels) {
    return _mm256_or_si256(channels.even, _mm256_slli_epi16(channels.odd, 8));
}

AVX2_FUNCTION static inline Channels scaled(Channels channels, Channels factors) {
    return (Channels){ multiply(channels.even, factors.even, 8), multiply(channels.odd, factors.odd, 8) };
}

AVX2_FUNCTION static inline __m256i paint_pixels(__m256i under, __m256i pixels, const Brush *brush, bool flashes) {
    const __m256i spread_alpha =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(2, 3, 2, 3, 6, 7, 6, 7, 10, 11, 10, 11, 14, 15, 14, 15));
    Channels over = scaled(channels_of(pixels), brush->factors);
    __m256i alpha = _mm256_shuffle_epi8(over.odd, spread_alpha);
    if (flashes) {
        over.even = _mm256_add_epi16(over.even, multiply(_mm256_sub_epi16(alpha, over.even), brush->flash, 8));
        over.odd = _mm256_add_epi16(over.odd, multiply(_mm256_sub_epi16(alpha, over.odd), brush->flash, 8));
    }
    __m256i kept = _mm256_sub_epi16(_mm256_set1_epi16(256), _mm256_and_si256(alpha, brush->covers));
    return _mm256_adds_epu8(pixels_of(over), pixels_of(scaled(channels_of(under), (Channels){ kept, kept })));
}

AVX2_FUNCTION static inline __attribute__((always_inline)) void paint_span(Span span, const Brush *brush,
                                                                           bool flashes) {
    for (; span.height > 0; span.height--, span.to += span.to_stride, span.from += span.from_stride) {
        for (int x = 0; x < span.width; x += SIMD_LANES)
            store(span.to + x, paint_pixels(load(span.to + x), load(span.from + x), brush, flashes));
    }
}

AVX2_FUNCTION static void painted(const Span *span, Paint paint) {
    Brush brush = {
        .factors.even = _mm256_set1_epi32((int)(paint_factor(paint, 0) | paint_factor(paint, 2) << 16)),
        .factors.odd = _mm256_set1_epi32((int)(paint_factor(paint, 1) | paint_factor(paint, 3) << 16)),
        .flash = _mm256_set1_epi16(paint.flash),
        .covers = _mm256_set1_epi16(paint.additive ? 0 : -1),
    };
    if (paint.flash)
        paint_span(*span, &brush, true);
    else
        paint_span(*span, &brush, false);
}

AVX2_FUNCTION static void lit(const Span *given) {
    Span span = *given;
    for (; span.height > 0; span.height--, span.to += span.to_stride, span.from += span.from_stride) {
        for (int x = 0; x < span.width; x += SIMD_LANES) {
            __m256i light = _mm256_min_epu8(load(span.from + x), _mm256_set1_epi8((char)LIGHT_BRIGHTEST));
            __m256i under = load(span.to + x);
            store(span.to + x, _mm256_packus_epi16(multiply(low_half(under), low_half(light), 7),
                                                   multiply(high_half(under), high_half(light), 7)));
        }
    }
}

static const Blenders BLENDERS_AVX2 = { cutout, painted, lit };
#endif

const Blenders *blenders_best(void) {
#if SIMD_HAS_AVX2_BUILD
    if (simd_use_avx2())
        return &BLENDERS_AVX2;
#endif
    return &BLENDERS_PORTABLE;
}
