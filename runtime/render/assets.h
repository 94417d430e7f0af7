/* Sprites and maps by number. The numbers are interned from paths and never change, so a run may keep them through
 * snapshots and reloads. A file is read when it is first needed; one that fails is reported once, and if an earlier
 * version of it was good, that stays. */
#pragma once

#include "base/names.h"
#include "render/sheet.h"
#include "render/tilemap.h"

enum {
    GENERATED_LIMIT = 128
};

typedef struct {
    Sheet sheet;
    char *json_path; /* NULL when it is one picture */
    bool is_current;
    uint32_t version;
} SheetAsset;

typedef struct {
    uint32_t sheet, version;
    SheetTag tag;
    int milliseconds;
} Clip;

typedef struct {
    Tilemap map;
    bool is_current;
} MapAsset;

typedef struct {
    char *path;
    Problem problem;
} AssetProblem;

typedef struct {
    Arena *atlas;
    Names sheet_paths, clip_names, map_paths;
    LIST_OF(SheetAsset) sheets;
    LIST_OF(Clip) clips;
    LIST_OF(MapAsset) maps;
    Image shadows[GENERATED_LIMIT], glows[GENERATED_LIMIT];
    LIST_OF(AssetProblem) problems;
} Assets;

Assets *assets_create(void);
void assets_destroy(Assets *assets);

/* A clip is an animation: a sheet, and tags as sheet_find_tag takes them. */
uint32_t assets_intern_clip(Assets *assets, const char *png_path, const char *json_path, const char *tags);
uint32_t assets_intern_map(Assets *assets, const char *path);

/* These give NULL or 0 for number 0, for an unknown number, and for a file that cannot be used. */
const Image *assets_image(Assets *assets, uint32_t clip, int64_t milliseconds);
int assets_duration(Assets *assets, uint32_t clip);
const Tilemap *assets_map(Assets *assets, uint32_t map);

/* A file has changed: whatever uses it is read again when next needed. */
void assets_forget(Assets *assets, const char *path);

void assets_report(Assets *assets, const char *path, const Problem *problem);
void assets_clear_problems(Assets *assets);

/* White shapes made on demand: an ellipse for a shadow, and a light's falloff. */
const Image *assets_shadow(Assets *assets, int radius);
const Image *assets_glow(Assets *assets, int radius);
