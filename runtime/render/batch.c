#include "render/batch.h"

#include <stdlib.h>

#include "base/maths.h"

enum {
    DEPTHS = 768,
    DEPTH_ABOVE = 128, /* rows above the canvas that are told apart */
    KEYS = BATCH_LAYERS * DEPTHS,
};

void batch_begin(Batch *batch, Canvas *canvas) {
    batch->canvas = canvas;
    batch->entries.count = 0;
}

void batch_add(Batch *batch, int layer, int depth, const Stamp *stamp) {
    if (!stamp->image)
        return;
    int reach = (int)((float)(stamp->image->width + stamp->image->height) * stamp->scale) / 2 + 1;
    const Canvas *canvas = batch->canvas;
    if (stamp->x < -reach || stamp->y < -reach || stamp->x > canvas->width + reach || stamp->y > canvas->height + reach)
        return;

    int key = layer * DEPTHS + clamp_int(depth + DEPTH_ABOVE, 0, DEPTHS - 1);
    *LIST_ADD(batch->entries) = (BatchEntry){ *stamp, (uint32_t)key };
}

static void sort_by_key(Batch *batch) {
    const BatchEntry *entries = batch->entries.items;
    uint32_t count = (uint32_t)batch->entries.count;
    batch->order = memory_reserve(batch->order, &batch->order_capacity, count, sizeof *batch->order);

    uint32_t next[KEYS + 1] = { 0 };
    for (uint32_t i = 0; i < count; i++)
        next[entries[i].key + 1]++;
    for (int key = 1; key < KEYS; key++)
        next[key] += next[key - 1];
    for (uint32_t i = 0; i < count; i++)
        batch->order[next[entries[i].key]++] = i;
}

void batch_flush(Batch *batch) {
    sort_by_key(batch);
    for (size_t i = 0; i < batch->entries.count; i++)
        canvas_stamp(batch->canvas, &batch->entries.items[batch->order[i]].stamp);
    batch->entries.count = 0;
}

void batch_free(Batch *batch) {
    free(batch->entries.items);
    free(batch->order);
    *batch = (Batch){ 0 };
}
