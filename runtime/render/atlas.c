#include "render/atlas.h"

#include <stb/stb_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/simd.h"
#include "platform/vfs.h"

enum {
    PNG_SIGNATURE_SIZE = 8,
    CHUNK_HEADER_SIZE = 8,
    CHUNK_CHECKSUM_SIZE = 4,
};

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

/* stb_image trusts the length of a chunk of pixels, and mishandles one that is empty, which PNG allows. This takes the
 * empty ones out, and returns false if one runs past the end of the file. */
static bool tidy_pixel_chunks(Bytes *file) {
    size_t kept = PNG_SIGNATURE_SIZE;
    size_t next = kept;
    while (next + CHUNK_HEADER_SIZE <= file->size) {
        const unsigned char *chunk = file->data + next;
        uint64_t length = (uint32_t)chunk[0] << 24 | (uint32_t)chunk[1] << 16 | (uint32_t)chunk[2] << 8 | chunk[3];
        uint64_t size = CHUNK_HEADER_SIZE + length + CHUNK_CHECKSUM_SIZE;
        bool is_pixels = memcmp(chunk + 4, "IDAT", 4) == 0;
        if (memcmp(chunk + 4, "IEND", 4) == 0 || (!is_pixels && size > file->size - next))
            size = file->size - next;
        if (size > file->size - next)
            return false;
        if (!is_pixels || length > 0) {
            memmove(file->data + kept, chunk, size);
            kept += size;
        }
        next += size;
    }
    file->size = kept < file->size ? kept : file->size;
    return true;
}

bool bitmap_read_png(const char *path, Bitmap *bitmap, Problem *problem) {
    Bytes file;
    if (!vfs_read(path, &file, problem))
        return false;
    if (!tidy_pixel_chunks(&file)) {
        free(file.data);
        return problem_set(problem, "is not a PNG that can be read: it is cut off or damaged");
    }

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
