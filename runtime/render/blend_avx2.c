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

AVX2_FUNCTION static void cutout(const Span *given) {
    Span span = *given;
    for (; span.height > 0; span.height--, span.to += span.to_stride, span.from += span.from_stride) {
        for (int x = 0; x < span.width; x += SIMD_LANES) {
            __m256 over = _mm256_castsi256_ps(load(span.from + x));
            __m256 under = _mm256_castsi256_ps(load(span.to + x));
            store(span.to + x, _mm256_castps_si256(_mm256_blendv_ps(under, over, over)));
        }
    }
}

typedef struct {
    __m256i factors, flash, covers;
} Brush;

AVX2_FUNCTION static inline __m256i paint_half(__m256i under, __m256i over, const Brush *brush) {
    over = multiply(over, brush->factors, 8);
    __m256i alpha = _mm256_shufflehi_epi16(_mm256_shufflelo_epi16(over, 0xFF), 0xFF);
    over = _mm256_add_epi16(over, multiply(_mm256_sub_epi16(alpha, over), brush->flash, 8));
    __m256i kept = _mm256_sub_epi16(_mm256_set1_epi16(256), _mm256_and_si256(alpha, brush->covers));
    return _mm256_add_epi16(over, multiply(under, kept, 8));
}

AVX2_FUNCTION static void painted(const Span *given, Paint paint) {
    uint64_t factors = 0;
    for (int channel = 0; channel < 4; channel++)
        factors |= (uint64_t)paint_factor(paint, channel) << 16 * channel;
    Brush brush = {
        .factors = _mm256_set1_epi64x((long long)factors),
        .flash = _mm256_set1_epi16(paint.flash),
        .covers = _mm256_set1_epi16(paint.additive ? 0 : -1),
    };

    Span span = *given;
    for (; span.height > 0; span.height--, span.to += span.to_stride, span.from += span.from_stride) {
        for (int x = 0; x < span.width; x += SIMD_LANES) {
            __m256i over = load(span.from + x);
            __m256i under = load(span.to + x);
            store(span.to + x, _mm256_packus_epi16(paint_half(low_half(under), low_half(over), &brush),
                                                   paint_half(high_half(under), high_half(over), &brush)));
        }
    }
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
