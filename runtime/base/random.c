#include "base/random.h"

#include <string.h>

Random random_stream(uint64_t seed, const char *name) {
    return (Random){ hash_bytes(seed, name, strlen(name)) };
}
