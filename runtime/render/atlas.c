#include "render/atlas.h"

#include <stb/stb_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/simd.h"
#include "platform/vfs.h"

static uint32_t premultiplied(uint32_t pixel) {
    uint32_t alpha = pixel >> 24;
    uint32_t result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((pixel >> shift & 0xFF) * alpha / 255) << shift;
    return result;
}

static Rect find_ink(const Bitmap *bitmap, Rect part) {
    int left = part.width;
    int top = part.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < part.height; y++) {
        for (int x = 0; x < part.width; x++) {
            if (bitmap->pixels[(part.y + y) * bitmap->width + part.x + x] >> 24) {
                left = min_int(left, x);
                top = min_int(top, y);
                right = max_int(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right > 0 ? (Rect){ left, top, right - left, bottom - top } : (Rect){ 0 };
}

static size_t storage_size(const Image *image) {
    return 2 * (size_t)image->stride * (size_t)image->ink.height * sizeof(uint32_t);
}

bool atlas_add(Arena *atlas, const Bitmap *bitmap, Rect part, Image *image) {
    Rect ink = find_ink(bitmap, part);
    int stride = (ink.width + SIMD_LANES - 1) / SIMD_LANES * SIMD_LANES;
    *image = (Image){ .ink = ink, .stride = stride, .width = part.width, .height = part.height, .is_cutout = true };
    static uint32_t serial;
    image->serial = ++serial;
    if (ink.width == 0)
        return true;
    image->pixels = arena_resize(atlas, NULL, 0, storage_size(image));
    if (!image->pixels) {
        image->ink = (Rect){ 0 };
        return false;
    }

    memset(image->pixels, 0, storage_size(image));
    for (int y = 0; y < ink.height; y++) {
        const uint32_t *row = bitmap->pixels + (ptrdiff_t)(part.y + ink.y + y) * bitmap->width + part.x + ink.x;
        for (int x = 0; x < ink.width; x++) {
            uint32_t pixel = bitmap->is_premultiplied ? row[x] : premultiplied(row[x]);
            image->pixels[y * stride + x] = pixel;
            image->pixels[(ink.height + y) * stride + ink.width - 1 - x] = pixel;
            image->is_cutout &= pixel >> 24 == 0 || pixel >> 24 == 0xFF;
        }
    }
    return true;
}

void atlas_remove(Arena *atlas, Image *image) {
    if (image->pixels)
        arena_resize(atlas, image->pixels, storage_size(image), 0);
    *image = (Image){ 0 };
}

bool bitmap_read_png(const char *path, Bitmap *bitmap, Problem *problem) {
    Bytes file;
    if (!vfs_read(path, &file, problem))
        return false;
    *bitmap = (Bitmap){ 0 };
    unsigned char *bytes = stbi_load_from_memory(file.data, (int)file.size, &bitmap->width, &bitmap->height, NULL, 4);
    free(file.data);
    if (!bytes)
        return problem_set(problem, "is not a PNG of at most 4096 by 4096 pixels (%s)", stbi_failure_reason());

    bitmap->pixels = (void *)bytes;
    for (size_t i = 0; i < (size_t)bitmap->width * (size_t)bitmap->height; i++) {
        const unsigned char *rgba = bytes + 4 * i;
        bitmap->pixels[i] = (uint32_t)rgba[3] << 24 | (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
    }
    return true;
}
