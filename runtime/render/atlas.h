/* The atlas: one block that holds every picture, ready for the compositor. With no GPU there is nothing to gain from
 * packing in two dimensions, so each image is a run of rows: trimmed, premultiplied, padded to whole vectors, and
 * followed by its mirror image. */
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "base/log.h"

typedef struct {
    int x, y, width, height;
} Rect;

/* Plain pixels, 0xAARRGGBB. */
typedef struct {
    uint32_t *pixels;
    int width, height;
    bool is_premultiplied;
} Bitmap;

typedef struct {
    uint32_t *pixels;
    Rect ink; /* the part that is not empty */
    int stride;
    int width, height;
    uint32_t serial; /* differs for every image that has ever been added */
    bool is_cutout;  /* every pixel is either solid or empty */
} Image;

/* `part` must lie inside the bitmap. Returns false when the atlas is full. */
bool atlas_add(Arena *atlas, const Bitmap *bitmap, Rect part, Image *image);
void atlas_remove(Arena *atlas, Image *image);

/* The caller frees `bitmap->pixels`. */
bool bitmap_read_png(const char *path, Bitmap *bitmap, Problem *problem);

static inline bool bitmap_contains(const Bitmap *bitmap, Rect part) {
    return part.x >= 0 && part.y >= 0 && part.width > 0 && part.height > 0 && part.width <= bitmap->width - part.x &&
           part.height <= bitmap->height - part.y;
}

static inline const uint32_t *image_row(const Image *image, bool mirrored, int row) {
    return image->pixels + (ptrdiff_t)(mirrored ? image->ink.height + row : row) * image->stride;
}
