/* The compositor: a picture in memory and the ways of drawing on it. Each row has a guard band of one vector on both
 * sides, so that clipping works in whole vectors and no loop needs a tail. */
#pragma once

#include "render/atlas.h"
#include "render/blend.h"

enum {
    CANVAS_SIDE_LIMIT = 1280
};

typedef struct {
    uint32_t *pixels; /* the top left pixel */
    int width, height, stride;
    const Blenders *blenders;
} Canvas;

/* One image to draw. */
typedef struct {
    const Image *image;
    int x, y; /* of the image's middle; of an odd side, the middle pixel */
    Paint paint;
    bool mirrored, upside_down; /* before it is turned */
    float angle;                /* degrees */
    float scale;
} Stamp;

/* An upright stamp that has been clipped, and is ready to draw. It is small, so that many stay in the cache. */
typedef struct {
    const uint32_t *from;
    int32_t to; /* pixels from the canvas's top left */
    Paint paint;
    int16_t from_stride, width, height;
    bool is_cutout;
} Blit;

#define PLAIN_PAINT ((Paint){ .tint = WHITE })

Canvas canvas_create(int width, int height);
void canvas_destroy(Canvas *canvas);

void canvas_clear(Canvas *canvas, uint32_t color);
void canvas_fill(Canvas *canvas, Rect rect, uint32_t color);
void canvas_stamp(Canvas *canvas, const Stamp *stamp);

/* For a stamp that is neither turned nor scaled. Returns false when none of it would be seen. */
bool canvas_prepare(const Canvas *canvas, const Stamp *stamp, Blit *blit);

/* Keeps an image's corners, each a third of it, and tiles its edges and middle to fill a rectangle. */
void canvas_nine_slice(Canvas *canvas, const Image *image, Rect rect, Paint paint);

/* Blends one row of premultiplied pixels into each row of a rectangle that lies inside the canvas. The pixels are
 * followed by SIMD_LANES zeroes. */
void canvas_blend_row(Canvas *canvas, Rect row, const uint32_t *pixels, Paint paint);

void canvas_apply_light(Canvas *canvas, const Canvas *light_map);

/* Draws a smaller canvas in the middle of this one, enlarged by the largest whole number that fits. */
void canvas_enlarge_from(Canvas *canvas, const Canvas *small);

bool canvas_save_png(const Canvas *canvas, const char *disk_path, Problem *problem);

static inline uint32_t *canvas_at(const Canvas *canvas, int x, int y) {
    return canvas->pixels + (ptrdiff_t)y * canvas->stride + x;
}

static inline void canvas_blit(Canvas *canvas, const Blit *blit) {
    Span span = { canvas->pixels + blit->to, blit->from, canvas->stride, blit->from_stride, blit->width, blit->height };
    if (blit->is_cutout)
        canvas->blenders->cutout(&span);
    else
        canvas->blenders->painted(&span, blit->paint);
}

static inline bool stamp_is_upright(const Stamp *stamp) {
    return stamp->angle == 0 && stamp->scale == 1;
}

/* A stamp with an image's top left corner at a point. */
static inline Stamp stamp_at_corner(const Image *image, int x, int y, Paint paint) {
    return (Stamp){ image, x + image->width / 2, y + image->height / 2, paint, .scale = 1 };
}
