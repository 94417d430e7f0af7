#include "render/canvas.h"

#include <stb/stb_image_write.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/simd.h"
#include "platform/disk.h"

enum {
    GUARD = SIMD_LANES,
    ROW_ROOM = CANVAS_SIDE_LIMIT + SIMD_LANES,
    FIXED_ONE = 1 << 16,
};

static int whole_vectors(int width) {
    return (width + SIMD_LANES - 1) & -SIMD_LANES;
}

Canvas canvas_create(int width, int height) {
    int stride = whole_vectors(width) + 2 * GUARD;
    uint32_t *memory = memory_zeroed((size_t)stride * (size_t)height, sizeof *memory);
    return (Canvas){ memory + GUARD, width, height, stride, blenders_best() };
}

void canvas_destroy(Canvas *canvas) {
    if (canvas->pixels)
        free(canvas->pixels - GUARD);
    *canvas = (Canvas){ 0 };
}

static inline __attribute__((always_inline)) Rect clipped(const Canvas *canvas, Rect rect) {
    int left = max_int(rect.x, 0);
    int top = max_int(rect.y, 0);
    int width = min_int(rect.x + rect.width, canvas->width) - left;
    int height = min_int(rect.y + rect.height, canvas->height) - top;
    return width > 0 && height > 0 ? (Rect){ left, top, width, height } : (Rect){ 0 };
}

void canvas_clear(Canvas *canvas, uint32_t color) {
    for (int x = 0; x < canvas->width; x++)
        canvas->pixels[x] = color;
    for (int y = 1; y < canvas->height; y++)
        memcpy(canvas_at(canvas, 0, y), canvas->pixels, (size_t)canvas->width * sizeof color);
}

void canvas_blend_row(Canvas *canvas, Rect row, const uint32_t *pixels, Paint paint) {
    Span span = { canvas_at(canvas, row.x, row.y), pixels, canvas->stride, 0, whole_vectors(row.width), row.height };
    canvas->blenders->painted(&span, paint);
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t color) {
    rect = clipped(canvas, rect);
    uint32_t row[ROW_ROOM];
    for (int x = 0; x < whole_vectors(rect.width); x++)
        row[x] = x < rect.width ? WHITE : 0;
    canvas_blend_row(canvas, rect, row, (Paint){ .tint = color });
}

bool canvas_prepare(const Canvas *canvas, const Stamp *stamp, Blit *blit) {
    const Image *image = stamp->image;
    Rect ink = image->ink;
    int x = stamp->x - image->width / 2 + (stamp->mirrored ? image->width - ink.x - ink.width : ink.x);
    int y = stamp->y - image->height / 2 + (stamp->upside_down ? image->height - ink.y - ink.height : ink.y);
    Rect seen = clipped(canvas, (Rect){ x, y, ink.width, ink.height });
    if (seen.width == 0)
        return false;

    int skipped = (seen.x - x) / SIMD_LANES * SIMD_LANES;
    int row = stamp->upside_down ? ink.height - 1 - (seen.y - y) : seen.y - y;
    *blit = (Blit){
        .from = image_row(image, stamp->mirrored, row) + skipped,
        .to = seen.y * canvas->stride + x + skipped,
        .paint = stamp->paint,
        .from_stride = (int16_t)(stamp->upside_down ? -image->stride : image->stride),
        .width = (int16_t)whole_vectors(seen.x + seen.width - x - skipped),
        .height = (int16_t)seen.height,
        .is_cutout = image->is_cutout && stamp->paint.tint == WHITE && !stamp->paint.flash && !stamp->paint.additive,
    };
    return true;
}

/* Where the image's middle lies in the stamp's pixel: at its corner, or along a side of odd length in its middle. */
static Vec2 pivot_of(const Image *image, float scale, Vec2 turn) {
    float across = (float)(lroundf((float)image->width * scale) % 2) / 2;
    float down = (float)(lroundf((float)image->height * scale) % 2) / 2;
    return fabsf(turn.x) >= fabsf(turn.y) ? (Vec2){ across, down } : (Vec2){ down, across };
}

/* Walks the canvas and takes the nearest pixel of the image, in 16.16 fixed point. */
static void stamp_transformed(Canvas *canvas, const Stamp *stamp) {
    const Image *image = stamp->image;
    float scale = clamp_float(stamp->scale, 1.0f / 16, 64);
    Vec2 turn = vec2_from_angle(stamp->angle);
    Vec2 half = { (float)image->width * scale / 2, (float)image->height * scale / 2 };
    int reach_x = (int)(fabsf(turn.x) * half.x + fabsf(turn.y) * half.y) + 2;
    int reach_y = (int)(fabsf(turn.y) * half.x + fabsf(turn.x) * half.y) + 2;
    Rect seen = clipped(canvas, (Rect){ stamp->x - reach_x, stamp->y - reach_y, 2 * reach_x, 2 * reach_y });

    float step = FIXED_ONE / scale;
    Vec2 across = vec2_scale(turn, stamp->mirrored ? -step : step);
    Vec2 down = vec2_scale((Vec2){ -turn.y, turn.x }, stamp->upside_down ? -step : step);
    Vec2 pivot = pivot_of(image, scale, turn);
    Vec2 middle = { (float)(image->width - 2 * image->ink.x) * FIXED_ONE / 2,
                    (float)(image->height - 2 * image->ink.y) * FIXED_ONE / 2 };

    uint32_t row[ROW_ROOM];
    memset(row + seen.width, 0, SIMD_LANES * sizeof *row);
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        Vec2 offset = { (float)(seen.x - stamp->x) + 0.5f - pivot.x, (float)(y - stamp->y) + 0.5f - pivot.y };
        int64_t u = (int64_t)(middle.x + vec2_dot(offset, across));
        int64_t v = (int64_t)(middle.y + vec2_dot(offset, down));
        for (int x = 0; x < seen.width; x++, u += (int64_t)across.x, v += (int64_t)down.x) {
            uint64_t column = (uint64_t)u / FIXED_ONE;
            uint64_t line = (uint64_t)v / FIXED_ONE;
            bool is_inside = column < (uint64_t)image->ink.width && line < (uint64_t)image->ink.height;
            row[x] = is_inside ? image_row(image, false, (int)line)[column] : 0;
        }
        canvas_blend_row(canvas, (Rect){ seen.x, y, seen.width, 1 }, row, stamp->paint);
    }
}

void canvas_stamp(Canvas *canvas, const Stamp *stamp) {
    Blit blit;
    if (!stamp_is_upright(stamp) && stamp->scale > 0)
        stamp_transformed(canvas, stamp);
    else if (stamp_is_upright(stamp) && canvas_prepare(canvas, stamp, &blit))
        canvas_blit(canvas, &blit);
}

/* Which pixel of an image's side shows at a place along a stretched side. */
static int slice_source(int place, int length, int image_length) {
    int border = min_int(image_length / 3, length / 2);
    if (place < border)
        return place;
    if (place >= length - border)
        return image_length - (length - place);
    return image_length / 3 + (place - border) % (image_length - image_length / 3 * 2);
}

void canvas_nine_slice(Canvas *canvas, const Image *image, Rect rect, Paint paint) {
    Rect seen = clipped(canvas, rect);
    if (image->ink.width == 0)
        return;
    int columns[ROW_ROOM];
    for (int x = 0; x < seen.width; x++)
        columns[x] = slice_source(seen.x + x - rect.x, rect.width, image->width) - image->ink.x;

    uint32_t row[ROW_ROOM] = { 0 };
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        int line = slice_source(y - rect.y, rect.height, image->height) - image->ink.y;
        if (line < 0 || line >= image->ink.height)
            continue;
        const uint32_t *from = image_row(image, false, line);
        for (int x = 0; x < seen.width; x++)
            row[x] = columns[x] >= 0 && columns[x] < image->ink.width ? from[columns[x]] : 0;
        canvas_blend_row(canvas, (Rect){ seen.x, y, seen.width, 1 }, row, paint);
    }
}

void canvas_apply_light(Canvas *canvas, const Canvas *light_map) {
    canvas->blenders->lit(&(Span){ canvas->pixels, light_map->pixels, canvas->stride, light_map->stride,
                                   whole_vectors(canvas->width), canvas->height });
}

static inline void enlarge_row(uint32_t *restrict to, const uint32_t *restrict from, int width, int scale) {
    for (int x = 0; x < width; x++) {
        for (int copy = 0; copy < scale; copy++)
            to[x * scale + copy] = from[x];
    }
}

void canvas_enlarge_from(Canvas *canvas, const Canvas *small) {
    int scale = min_int(canvas->width / small->width, canvas->height / small->height);
    int width = small->width * scale;
    int top = (canvas->height - small->height * scale) / 2;
    for (int y = 0; y < small->height && scale > 0; y++) {
        uint32_t *restrict to = canvas_at(canvas, (canvas->width - width) / 2, top + y * scale);
        const uint32_t *restrict from = canvas_at(small, 0, y);
        if (scale == 2)
            enlarge_row(to, from, small->width, 2); /* a constant lets the compiler use vectors */
        else
            enlarge_row(to, from, small->width, scale);
        for (int copy = 1; copy < scale; copy++)
            memcpy(to + (ptrdiff_t)copy * canvas->stride, to, (size_t)width * sizeof *to);
    }
}

static void keep_bytes(void *context, void *data, int size) {
    *(Bytes *)context = (Bytes){ memcpy(memory_zeroed((size_t)size, 1), data, (size_t)size), (size_t)size };
}

bool canvas_save_png(const Canvas *canvas, const char *disk_path, Problem *problem) {
    unsigned char *rgb = memory_zeroed((size_t)canvas->width * (size_t)canvas->height, 3);
    unsigned char *next = rgb;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ = (unsigned char)(*canvas_at(canvas, x, y) >> shift);
        }
    }

    Bytes png = { 0 };
    stbi_write_png_to_func(keep_bytes, &png, canvas->width, canvas->height, 3, rgb, 3 * canvas->width);
    bool is_saved = png.data ? disk_write(disk_path, png.data, png.size, problem)
                             : problem_set(problem, "cannot encode %s", disk_path);
    free(png.data);
    free(rgb);
    return is_saved;
}
