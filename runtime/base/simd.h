/* Chooses between the AVX2 and the portable form of the hot loops. Both give the same bits. */
#pragma once

#include <stdbool.h>

#if defined(__x86_64__)
#define SIMD_HAS_AVX2_BUILD 1
#define AVX2_FUNCTION __attribute__((target("avx2")))
#else
#define SIMD_HAS_AVX2_BUILD 0
#endif

enum {
    SIMD_LANES = 8
};

/* False when the processor lacks AVX2 or VESPER_SIMD is "off". */
bool simd_use_avx2(void);
