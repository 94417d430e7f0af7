/* Random streams (SplitMix64) and the hash that names them and sums up a run's state. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t hash_scramble(uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9u;
    value = (value ^ value >> 27) * 0x94D049BB133111EBu;
    return value ^ value >> 31;
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    for (size_t done = 0; done < size; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, next + done, size - done < sizeof word ? size - done : sizeof word);
        hash = hash_scramble(hash + size) ^ word;
    }
    return hash_scramble(hash);
}

/* Streams of one seed with different names do not disturb each other. */
Random random_stream(uint64_t seed, const char *name);

static inline uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15u;
    return hash_scramble(random->state);
}

/* From 0 up to, but not including, 1. */
static inline float random_unit(Random *random) {
    return (float)(random_next(random) >> 40) * 0x1p-24f;
}

static inline float random_between(Random *random, float low, float high) {
    return low + (high - low) * random_unit(random);
}
