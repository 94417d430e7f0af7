#include "base/simd.h"

#include <stdlib.h>
#include <string.h>

bool simd_use_avx2(void) {
#if SIMD_HAS_AVX2_BUILD
    const char *setting = getenv("VESPER_SIMD");
    return __builtin_cpu_supports("avx2") && !(setting && strcmp(setting, "off") == 0);
#else
    return false;
#endif
}
