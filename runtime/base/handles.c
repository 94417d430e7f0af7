#include "base/handles.h"

#include <assert.h>

void handles_init(Handles *handles, Arena *arena, uint32_t capacity) {
    *handles = (Handles){
        .capacity = capacity,
        .free_count = capacity,
        .generation = arena_push(arena, capacity, sizeof(uint32_t)),
        .free_slots = arena_push(arena, capacity, sizeof(uint32_t)),
    };
    for (uint32_t i = 0; i < capacity; i++)
        handles->free_slots[i] = capacity - 1 - i;
}

uint32_t handles_take(Handles *handles) {
    if (handles->free_count == 0) {
        handles->refused++;
        return NO_SLOT;
    }
    uint32_t slot = handles->free_slots[--handles->free_count];
    handles->generation[slot]++;
    return slot;
}

void handles_retire(Handles *handles, uint32_t slot) {
    assert(handles_in_use(handles, slot));
    handles->generation[slot]++;
}

void handles_release(Handles *handles, uint32_t slot) {
    assert(!handles_in_use(handles, slot));
    handles->free_slots[handles->free_count++] = slot;
}

uint32_t handles_sweep(Handles *handles, uint32_t *slots, uint32_t count) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (handles_in_use(handles, slots[i]))
            slots[kept++] = slots[i];
        else
            handles_release(handles, slots[i]);
    }
    return kept;
}
