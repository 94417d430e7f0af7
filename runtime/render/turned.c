#include "render/turned.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "platform/pages.h"

enum {
    TABLE_SIZE = 1 << 13,
    PIXEL_BYTES = 12 << 20,
    REACH = 40,       /* from the middle of the largest picture that is kept */
    SCALE_STEPS = 64, /* to each whole */
};

struct TurnedImage {
    uint64_t key; /* 0 for an empty place */
    Image image;
};

static void start(Turned *turned) {
    turned->table = memory_zeroed(TABLE_SIZE, sizeof *turned->table);
    turned->pixels = pages_create_arena(PIXEL_BYTES);
    turned->scratch = canvas_create(2 * REACH, 2 * REACH);
}

static bool work_out(Turned *turned, Stamp stamp, Image *image) {
    stamp.x = REACH;
    stamp.y = REACH;
    stamp.paint = PLAIN_PAINT;
    canvas_clear(&turned->scratch, 0);
    canvas_stamp(&turned->scratch, &stamp);
    Bitmap drawn = { turned->scratch.pixels, turned->scratch.stride, 2 * REACH, .is_premultiplied = true };
    return atlas_add(turned->pixels, &drawn, (Rect){ 0, 0, 2 * REACH, 2 * REACH }, image);
}

bool turned_straighten(Turned *turned, Stamp *stamp) {
    const Image *image = stamp->image;
    float across = (float)(image->width * image->width + image->height * image->height) * stamp->scale * stamp->scale;
    if (across > 4 * (REACH - 2) * (REACH - 2) || fabsf(stamp->angle) > 1e6f)
        return false;
    if (!turned->table)
        start(turned);

    int angle_steps = across > REACH * REACH ? 128 : 64;
    int angle = (int)floorf(stamp->angle * (float)angle_steps * (1.0f / 360) + 0.5f) & (angle_steps - 1);
    int scale = (int)(stamp->scale * SCALE_STEPS + 0.5f);
    uint64_t key = (uint64_t)image->serial << 32 |
                   (uint32_t)(scale << 10 | angle << 2 | stamp->mirrored << 1 | stamp->upside_down);

    uint64_t place = hash_scramble(key);
    while (turned->table[place % TABLE_SIZE].key && turned->table[place % TABLE_SIZE].key != key)
        place++;
    TurnedImage *kept = &turned->table[place % TABLE_SIZE];
    if (!kept->key) {
        Stamp rounded = *stamp;
        rounded.angle = (float)angle * 360 / (float)angle_steps;
        rounded.scale = (float)scale / SCALE_STEPS;
        turned->is_full =
            turned->is_full || turned->count == TABLE_SIZE / 4 * 3 || !work_out(turned, rounded, &kept->image);
        if (turned->is_full)
            return false;
        kept->key = key;
        turned->count++;
    }
    *stamp = (Stamp){ &kept->image, stamp->x, stamp->y, stamp->paint, .scale = 1 };
    return true;
}

void turned_make_room(Turned *turned) {
    if (turned->is_full)
        turned_free(turned);
}

void turned_free(Turned *turned) {
    free(turned->table);
    if (turned->pixels)
        pages_destroy_arena(turned->pixels);
    canvas_destroy(&turned->scratch);
    *turned = (Turned){ 0 };
}
