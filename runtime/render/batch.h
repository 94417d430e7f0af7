/* The sprite batch: collects stamps, culls them, and draws them by layer and, within a layer, from back to front. */
#pragma once

#include "base/memory.h"
#include "render/canvas.h"

enum {
    BATCH_LAYERS = 8
};

typedef struct {
    Stamp stamp;
    uint32_t key;
} BatchEntry;

/* Starts zeroed. */
typedef struct {
    Canvas *canvas;
    LIST_OF(BatchEntry) entries;
    uint32_t *order;
    size_t order_capacity;
} Batch;

void batch_begin(Batch *batch, Canvas *canvas);

/* `depth` is the canvas row that the thing stands on. Equal ones keep the order in which they were added. */
void batch_add(Batch *batch, int layer, int depth, const Stamp *stamp);

/* Draws what was added, and empties the batch. */
void batch_flush(Batch *batch);
void batch_free(Batch *batch);
