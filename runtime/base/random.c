#include "base/random.h"

#include <string.h>

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    for (size_t done = 0; done < size; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, next + done, size - done < sizeof word ? size - done : sizeof word);
        hash = hash_scramble(hash + size) ^ word;
    }
    return hash_scramble(hash);
}

Random random_stream(uint64_t seed, const char *name) {
    return (Random){ hash_bytes(seed, name, strlen(name)) };
}
