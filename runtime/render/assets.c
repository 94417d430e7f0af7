#include "render/assets.h"

#include <stdlib.h>
#include <string.h>

#include "platform/pages.h"
#include "render/tiled.h"

enum {
    ATLAS_SIZE = 256 << 20,
    GLOW_STEP = 2, /* pixels of radius between the sizes that are made */
    GLOW_BANDS = 10,
};

Assets *assets_create(void) {
    Assets *assets = memory_zeroed(1, sizeof *assets);
    assets->atlas = pages_create_arena(ATLAS_SIZE);
    return assets;
}

void assets_destroy(Assets *assets) {
    for (size_t i = 0; i < assets->sheets.count; i++) {
        sheet_free(&assets->sheets.items[i].sheet, assets->atlas);
        free(assets->sheets.items[i].json_path);
    }
    for (size_t i = 0; i < assets->maps.count; i++)
        tilemap_free(&assets->maps.items[i].map, assets->atlas);
    assets_clear_problems(assets);
    names_free(&assets->sheet_paths);
    names_free(&assets->clip_names);
    names_free(&assets->map_paths);
    free(assets->sheets.items);
    free(assets->clips.items);
    free(assets->maps.items);
    free(assets->problems.items);
    pages_destroy_arena(assets->atlas);
    free(assets);
}

void assets_report(Assets *assets, const char *path, const Problem *problem) {
    *LIST_ADD(assets->problems) = (AssetProblem){ memory_copy_text(path), *problem };
}

void assets_clear_problems(Assets *assets) {
    for (size_t i = 0; i < assets->problems.count; i++)
        free(assets->problems.items[i].path);
    assets->problems.count = 0;
}

static uint32_t intern_sheet(Assets *assets, const char *png_path, const char *json_path) {
    uint32_t number = names_intern(&assets->sheet_paths, png_path);
    if (number > assets->sheets.count)
        *LIST_ADD(assets->sheets) = (SheetAsset){ 0 };

    SheetAsset *asset = &assets->sheets.items[number - 1];
    if (strcmp(asset->json_path ? asset->json_path : "", json_path ? json_path : "") != 0) {
        free(asset->json_path);
        asset->json_path = json_path ? memory_copy_text(json_path) : NULL;
        asset->is_current = false;
    }
    return number;
}

uint32_t assets_intern_clip(Assets *assets, const char *png_path, const char *json_path, const char *tags) {
    uint32_t sheet = intern_sheet(assets, png_path, json_path);
    char *name = memory_format("%u#%s", sheet, tags);
    uint32_t number = names_intern(&assets->clip_names, name);
    free(name);
    if (number > assets->clips.count)
        *LIST_ADD(assets->clips) = (Clip){ .sheet = sheet };
    return number;
}

uint32_t assets_intern_map(Assets *assets, const char *path) {
    uint32_t number = names_intern(&assets->map_paths, path);
    if (number > assets->maps.count)
        *LIST_ADD(assets->maps) = (MapAsset){ 0 };
    return number;
}

static void read_sheet(Assets *assets, uint32_t number) {
    SheetAsset *asset = &assets->sheets.items[number - 1];
    const char *path = names_text(&assets->sheet_paths, number);
    asset->is_current = true;

    Sheet sheet = { 0 };
    Problem problem;
    if (sheet_load(&sheet, assets->atlas, path, asset->json_path, &problem)) {
        sheet_free(&asset->sheet, assets->atlas);
        asset->sheet = sheet;
        asset->version++;
    } else {
        assets_report(assets, path, &problem);
    }
}

static const Clip *resolve_clip(Assets *assets, uint32_t number) {
    if (number == 0 || number > assets->clips.count)
        return NULL;
    Clip *clip = &assets->clips.items[number - 1];
    SheetAsset *asset = &assets->sheets.items[clip->sheet - 1];
    if (!asset->is_current)
        read_sheet(assets, clip->sheet);
    if (clip->version != asset->version) {
        clip->version = asset->version;
        clip->tag = sheet_find_tag(&asset->sheet, strchr(names_text(&assets->clip_names, number), '#') + 1);
        clip->milliseconds = sheet_duration(&asset->sheet, clip->tag);
    }
    return clip;
}

const Image *assets_image(Assets *assets, uint32_t number, int64_t milliseconds) {
    const Clip *clip = resolve_clip(assets, number);
    if (!clip || clip->milliseconds == 0)
        return NULL;
    int into = milliseconds <= UINT32_MAX ? (int)((uint32_t)milliseconds % (uint32_t)clip->milliseconds) : 0;
    return sheet_image_at(&assets->sheets.items[clip->sheet - 1].sheet, clip->tag, into);
}

int assets_duration(Assets *assets, uint32_t number) {
    const Clip *clip = resolve_clip(assets, number);
    return clip ? clip->milliseconds : 0;
}

const Tilemap *assets_map(Assets *assets, uint32_t number) {
    if (number == 0 || number > assets->maps.count)
        return NULL;
    MapAsset *asset = &assets->maps.items[number - 1];
    if (!asset->is_current) {
        asset->is_current = true;
        const char *path = names_text(&assets->map_paths, number);
        Tilemap map = { 0 };
        Problem problem;
        if (tiled_load_map(&map, assets->atlas, path, &problem)) {
            tilemap_free(&asset->map, assets->atlas);
            asset->map = map;
        } else {
            assets_report(assets, path, &problem);
        }
    }
    return asset->map.chunks ? &asset->map : NULL;
}

void assets_forget(Assets *assets, const char *path) {
    bool is_sprite = false;
    for (uint32_t number = 1; number <= assets->sheets.count; number++) {
        SheetAsset *asset = &assets->sheets.items[number - 1];
        bool is_its_json = asset->json_path && strcmp(asset->json_path, path) == 0;
        if (is_its_json || strcmp(names_text(&assets->sheet_paths, number), path) == 0) {
            asset->is_current = false;
            is_sprite = true;
        }
    }

    /* A map is many files, and few maps are ever loaded. */
    for (size_t i = 0; i < assets->maps.count && !is_sprite; i++)
        assets->maps.items[i].is_current = false;
}

/* `opacity` is given the squared distance from the middle, which is 1 at the edge. */
static const Image *generate(Assets *assets, Image *image, Rect size, float (*opacity)(float)) {
    if (image->width > 0)
        return image;
    Bitmap bitmap = { memory_zeroed((size_t)size.width * (size_t)size.height, 4), size.width, size.height };
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            Vec2 offset = { (float)(2 * x + 1) / (float)size.width - 1, (float)(2 * y + 1) / (float)size.height - 1 };
            bitmap.pixels[y * size.width + x] = (uint32_t)(255 * opacity(vec2_dot(offset, offset))) << 24 | 0xFFFFFF;
        }
    }
    atlas_add(assets->atlas, &bitmap, size, image);
    free(bitmap.pixels);
    return image;
}

static float solid_disc(float distance_squared) {
    return distance_squared <= 1 ? 1 : 0;
}

/* In bands, since a smooth gradient looks wrong beside pixel art. */
static float light_falloff(float distance_squared) {
    float strength = max_float(1 - distance_squared, 0);
    return floorf(strength * strength * GLOW_BANDS + 0.5f) / GLOW_BANDS;
}

const Image *assets_shadow(Assets *assets, int radius) {
    radius = clamp_int(radius, 2, GENERATED_LIMIT - 1);
    return generate(assets, &assets->shadows[radius], (Rect){ 0, 0, 2 * radius, radius * 2 / 3 + 2 }, solid_disc);
}

const Image *assets_glow(Assets *assets, int radius) {
    int size = clamp_int(radius / GLOW_STEP, 1, GENERATED_LIMIT - 1);
    int side = 2 * size * GLOW_STEP;
    return generate(assets, &assets->glows[size], (Rect){ 0, 0, side, side }, light_falloff);
}
