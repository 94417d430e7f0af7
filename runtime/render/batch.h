/* The sprite batch: collects stamps, culls them, and draws them by layer and, within a layer, from back to front. */
#pragma once

#include "base/memory.h"
#include "render/turned.h"

enum {
    BATCH_LAYERS = 8
};

/* Starts zeroed. */
typedef struct {
    Canvas *canvas;
    LIST_OF(Blit) blits;    /* one with no pixels stands for a large stamp, and its `to` says which */
    LIST_OF(uint16_t) keys; /* one for each blit */
    LIST_OF(Stamp) large;   /* turned or scaled, and too large to be kept so */
    Turned turned;
    uint32_t *order;
    size_t order_capacity;
} Batch;

void batch_begin(Batch *batch, Canvas *canvas);

/* `depth` is the canvas row that the thing stands on. Equal ones keep the order in which they were added. */
void batch_add(Batch *batch, int layer, int depth, const Stamp *stamp);

/* Draws what was added, and empties the batch. */
void batch_flush(Batch *batch);
void batch_free(Batch *batch);
