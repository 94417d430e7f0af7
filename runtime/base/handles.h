/* Generation handles: a slot number in the low half, the slot's generation in the high half. A generation is odd while
 * the slot is in use, so zero is never a live handle and a handle goes stale the moment that its entity ends. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

typedef uint64_t Handle;

#define NO_SLOT UINT32_MAX

typedef struct {
    uint32_t capacity, free_count;
    uint32_t *generation;
    uint32_t *free_slots;
    uint32_t refused; /* requests made while full */
} Handles;

void handles_init(Handles *handles, Arena *arena, uint32_t capacity);

/* Returns NO_SLOT, and counts it, when all are in use. */
uint32_t handles_take(Handles *handles);

/* Ending takes two steps, so that no slot is reused while a loop may still visit it: retire, then later release. */
void handles_retire(Handles *handles, uint32_t slot);
void handles_release(Handles *handles, uint32_t slot);

/* Releases the retired slots in a list and closes the gaps, keeping the order. Returns the new length. */
uint32_t handles_sweep(Handles *handles, uint32_t *slots, uint32_t count);

static inline bool handles_in_use(const Handles *handles, uint32_t slot) {
    return handles->generation[slot] & 1;
}

static inline Handle handles_of(const Handles *handles, uint32_t slot) {
    return (Handle)handles->generation[slot] << 32 | slot;
}

/* Returns NO_SLOT for a stale handle, and for any number that never was one. */
static inline uint32_t handles_find(const Handles *handles, Handle handle) {
    uint32_t slot = (uint32_t)handle;
    bool live = slot < handles->capacity && handles_in_use(handles, slot) && handles_of(handles, slot) == handle;
    return live ? slot : NO_SLOT;
}
