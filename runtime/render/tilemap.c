#include "render/tilemap.h"

#include <stdlib.h>

void tilemap_free(Tilemap *map, Arena *atlas) {
    for (size_t i = 0; i < map->tiles.count; i++) {
        atlas_remove(atlas, &map->tiles.items[i].image);
        free(map->tiles.items[i].animation.items);
    }
    for (int i = 0; i < map->chunk_columns * map->chunk_rows; i++)
        free(map->chunks[i].items);
    for (size_t i = 0; i < map->backdrops.count; i++)
        atlas_remove(atlas, &map->backdrops.items[i].image);
    free(map->backdrops.items);
    free(map->tiles.items);
    free(map->chunks);
    free(map->props.items);
    free(map->lights.items);
    free(map->solid);
    json_decref(map->objects);
    *map = (Tilemap){ 0 };
}

static const Image *image_at(const Tilemap *map, uint32_t number, int64_t milliseconds) {
    const Tile *tile = &map->tiles.items[number];
    int64_t duration = 0;
    for (size_t i = 0; i < tile->animation.count; i++)
        duration += tile->animation.items[i].milliseconds;
    if (duration == 0)
        return &tile->image;

    const TileFrame *frame = tile->animation.items;
    for (int64_t left = milliseconds % duration; left >= frame->milliseconds; frame++)
        left -= frame->milliseconds;
    return &map->tiles.items[frame->tile].image;
}

static Stamp stamp_of(const Tilemap *map, const PlacedTile *placed, MapView view) {
    const Image *image = image_at(map, placed->tile & TILE_NUMBER, view.milliseconds);
    bool mirrored = placed->tile & TILE_MIRRORED;
    bool upside_down = placed->tile & TILE_UPSIDE_DOWN;
    bool is_transposed = placed->tile & TILE_TRANSPOSED;

    int width = is_transposed ? image->height : image->width;
    int height = is_transposed ? image->width : image->height;
    Stamp stamp = { image, .paint.tint = placed->tint, .scale = 1 };
    stamp.x = placed->x - view.left + width / 2;
    stamp.y = placed->y - view.top - height + height / 2;

    /* Transposing is turning upside down and then a quarter to the right, which also swaps the other two flips. */
    stamp.angle = is_transposed ? 90 : 0;
    stamp.mirrored = is_transposed ? upside_down : mirrored;
    stamp.upside_down = is_transposed ? !mirrored : upside_down;
    return stamp;
}

/* Where on the canvas its first copy begins, along one axis. */
static int first_copy(double at, int size, bool repeats) {
    double whole = floor(at);
    return (int)(repeats ? whole - ceil(whole / size) * size : fmax(fmin(whole, 1e6), -1e6));
}

static void draw_backdrop(const Backdrop *backdrop, Canvas *canvas, MapView view, Vec2 origin) {
    const Image *image = &backdrop->image;
    double lag_x = (view.left + canvas->width / 2.0 - origin.x) * (1 - backdrop->parallax.x);
    double lag_y = (view.top + canvas->height / 2.0 - origin.y) * (1 - backdrop->parallax.y);
    double drifted = backdrop->drift * (double)view.milliseconds / 1000;
    int left = first_copy(backdrop->offset.x + lag_x + drifted - view.left, image->width, backdrop->repeats_across);
    int top = first_copy(backdrop->offset.y + lag_y - view.top, image->height, backdrop->repeats_down);
    int right = backdrop->repeats_across ? canvas->width : left + 1;
    int bottom = backdrop->repeats_down ? canvas->height : top + 1;

    for (int y = top; y < bottom; y += image->height) {
        for (int x = left; x < right; x += image->width) {
            Stamp stamp = stamp_at_corner(image, x, y, (Paint){ .tint = backdrop->tint });
            canvas_stamp(canvas, &stamp);
        }
    }
}

void tilemap_draw_backdrops(const Tilemap *map, Canvas *canvas, MapView view, bool in_front) {
    for (size_t i = 0; i < map->backdrops.count; i++) {
        if (map->backdrops.items[i].is_in_front == in_front)
            draw_backdrop(&map->backdrops.items[i], canvas, view, map->parallax_origin);
    }
}

void tilemap_draw_ground(const Tilemap *map, Canvas *canvas, MapView view) {
    /* A tile larger than its cell reaches up and to the right, so one more chunk is drawn to the left and below. */
    int side = CHUNK_TILES * map->tile_size;
    int left = max_int(view.left / side - 1, 0);
    int right = min_int((view.left + canvas->width) / side, map->chunk_columns - 1);
    int bottom = min_int((view.top + canvas->height) / side + 1, map->chunk_rows - 1);

    for (int row = max_int(view.top / side, 0); row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            const PlacedTiles *chunk = &map->chunks[row * map->chunk_columns + column];
            for (size_t i = 0; i < chunk->count; i++) {
                Stamp stamp = stamp_of(map, &chunk->items[i], view);
                canvas_stamp(canvas, &stamp);
            }
        }
    }
}

void tilemap_add_props(const Tilemap *map, Batch *batch, int layer, MapView view) {
    for (size_t i = 0; i < map->props.count; i++) {
        Stamp stamp = stamp_of(map, &map->props.items[i], view);
        batch_add(batch, layer, map->props.items[i].y - view.top, &stamp);
    }
}
