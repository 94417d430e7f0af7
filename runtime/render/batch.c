#include "render/batch.h"

#include <stdlib.h>

#include "base/maths.h"

enum {
    DEPTHS = 768,
    DEPTH_ABOVE = 128, /* rows above the canvas that are told apart */
    FETCH_AHEAD = 8,
    KEYS = BATCH_LAYERS * DEPTHS,
};

void batch_begin(Batch *batch, Canvas *canvas) {
    batch->canvas = canvas;
    batch->blits.count = 0;
    batch->keys.count = 0;
    batch->large.count = 0;
    turned_make_room(&batch->turned);
}

static bool prepare_turned(Batch *batch, Stamp stamp, Blit *blit) {
    int reach = (int)((float)(stamp.image->width + stamp.image->height) * stamp.scale) / 2 + 1;
    const Canvas *canvas = batch->canvas;
    if (stamp.x < -reach || stamp.y < -reach || stamp.x > canvas->width + reach || stamp.y > canvas->height + reach)
        return false;
    if (turned_straighten(&batch->turned, &stamp))
        return canvas_prepare(canvas, &stamp, blit);

    *blit = (Blit){ .to = (int32_t)batch->large.count };
    *LIST_ADD(batch->large) = stamp;
    return true;
}

void batch_add(Batch *batch, int layer, int depth, const Stamp *stamp) {
    if (!stamp->image)
        return;
    Blit *blit = LIST_ADD(batch->blits);
    if (stamp_is_upright(stamp) ? canvas_prepare(batch->canvas, stamp, blit) : prepare_turned(batch, *stamp, blit))
        *LIST_ADD(batch->keys) = (uint16_t)(layer * DEPTHS + clamp_int(depth + DEPTH_ABOVE, 0, DEPTHS - 1));
    else
        batch->blits.count--;
}

static void sort_by_key(Batch *batch) {
    const uint16_t *keys = batch->keys.items;
    uint32_t count = (uint32_t)batch->keys.count;
    batch->order = memory_reserve(batch->order, &batch->order_capacity, count, sizeof *batch->order);

    uint32_t next[KEYS + 1] = { 0 };
    for (uint32_t i = 0; i < count; i++)
        next[keys[i] + 1]++;
    for (int key = 1; key < KEYS; key++)
        next[key] += next[key - 1];
    for (uint32_t i = 0; i < count; i++)
        batch->order[next[keys[i]]++] = i;
}

void batch_flush(Batch *batch) {
    sort_by_key(batch);
    const Blit *blits = batch->blits.items;
    for (size_t i = 0, count = batch->blits.count; i < count; i++) {
        if (i + FETCH_AHEAD < count)
            __builtin_prefetch(&blits[batch->order[i + FETCH_AHEAD]]);
        const Blit *blit = &blits[batch->order[i]];
        if (blit->from)
            canvas_blit(batch->canvas, blit);
        else
            canvas_stamp(batch->canvas, &batch->large.items[blit->to]);
    }
    batch_begin(batch, batch->canvas);
}

void batch_free(Batch *batch) {
    free(batch->blits.items);
    free(batch->keys.items);
    free(batch->large.items);
    free(batch->order);
    turned_free(&batch->turned);
    *batch = (Batch){ 0 };
}
