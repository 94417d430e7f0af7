/* A sprite sheet: a PNG, cut into frames and tags by the Aseprite JSON file beside it, if there is one. */
#pragma once

#include "base/memory.h"
#include "render/atlas.h"

typedef struct {
    Image image;
    int milliseconds;
} SheetFrame;

typedef struct {
    char *name;
    int first, count;
    bool reversed, ping_pong;
} SheetTag;

/* Starts zeroed. */
typedef struct {
    LIST_OF(SheetFrame) frames;
    LIST_OF(SheetTag) tags;
} Sheet;

/* `json_path` may be NULL. On failure the sheet is left empty. */
bool sheet_load(Sheet *sheet, Arena *atlas, const char *png_path, const char *json_path, Problem *problem);
void sheet_free(Sheet *sheet, Arena *atlas);

/* `names` is a list such as "walk|idle|*" and the first that exists is taken; "*" is the first tag, or all frames.
 * The result has no frames when none does. */
SheetTag sheet_find_tag(const Sheet *sheet, const char *names);

int sheet_duration(const Sheet *sheet, SheetTag tag);

/* NULL past the end. */
const Image *sheet_image_at(const Sheet *sheet, SheetTag tag, int64_t milliseconds);
