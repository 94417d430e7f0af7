#include "sim/events.h"

#include <string.h>

void events_init(Events *events, Arena *arena, uint32_t entity_capacity) {
    /* Between two batches a slot can end twice: before the step frees it, and again after. */
    events->capacity = 2 * entity_capacity + EVENT_HIT_BUDGET + 1;
    events->items = arena_push(arena, events->capacity, sizeof(Event));
}

void events_add(Events *events, Event event) {
    bool is_over_budget = event.type == EVENT_HIT && events->hit_count++ >= EVENT_HIT_BUDGET;
    if (is_over_budget || events->count == events->capacity)
        events->dropped++;
    else
        events->items[events->count++] = event;
}

void events_consume(Events *events, uint32_t count) {
    events->count -= count;
    events->hit_count = 0;
    memmove(events->items, events->items + count, events->count * sizeof(Event));
}
