#include "render/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "render/json_file.h"

enum {
    FRAME_LIMIT = 1024,
    DEFAULT_MILLISECONDS = 100,
};

typedef struct {
    Sheet *sheet;
    Arena *atlas;
    Bitmap bitmap;
    Problem *problem;
} Loader;

static Rect rect_of(const json_t *object) {
    return (Rect){ json_field_int(object, "x"), json_field_int(object, "y"), json_field_int(object, "w"),
                   json_field_int(object, "h") };
}

static bool add_frame(Loader *loader, Rect part, int milliseconds) {
    size_t number = loader->sheet->frames.count + 1;
    if (number > FRAME_LIMIT)
        return problem_set(loader->problem, "has more than %d frames", FRAME_LIMIT);
    if (!bitmap_contains(&loader->bitmap, part))
        return problem_set(loader->problem, "has its frame %zu outside the picture", number);

    SheetFrame *frame = LIST_ADD(loader->sheet->frames);
    frame->milliseconds = milliseconds > 0 ? milliseconds : DEFAULT_MILLISECONDS;
    return atlas_add(loader->atlas, &loader->bitmap, part, &frame->image) ||
           problem_set(loader->problem, "does not fit in the atlas");
}

static bool read_frame(Loader *loader, const json_t *entry) {
    if (!add_frame(loader, rect_of(json_object_get(entry, "frame")), json_field_int(entry, "duration")))
        return false;
    if (!json_is_true(json_object_get(entry, "trimmed")))
        return true;

    Image *image = &loader->sheet->frames.items[loader->sheet->frames.count - 1].image;
    Rect kept = rect_of(json_object_get(entry, "spriteSourceSize"));
    Rect whole = rect_of(json_object_get(entry, "sourceSize"));
    Bitmap untrimmed = { .width = min_int(whole.width, 4096), .height = min_int(whole.height, 4096) };
    if (!bitmap_contains(&untrimmed, (Rect){ kept.x, kept.y, image->width, image->height }))
        return problem_set(loader->problem, "has a trimmed frame outside its source size");
    image->ink.x += kept.x;
    image->ink.y += kept.y;
    image->width = untrimmed.width;
    image->height = untrimmed.height;
    return true;
}

static bool read_tag(Loader *loader, const json_t *entry) {
    const char *name = json_field_text(entry, "name");
    const char *direction = json_field_text(entry, "direction");
    int first = json_field_int(entry, "from");
    int last = json_field_int(entry, "to");
    if (first < 0 || last < first || (size_t)last >= loader->sheet->frames.count)
        return problem_set(loader->problem, "has a tag '%s' with frames that do not exist", name);

    *LIST_ADD(loader->sheet->tags) = (SheetTag){
        .name = memory_copy_text(name),
        .first = first,
        .count = last - first + 1,
        .reversed = strstr(direction, "reverse") != NULL,
        .ping_pong = strstr(direction, "pingpong") != NULL,
    };
    return true;
}

/* Aseprite writes the frames either as an array or as an object by file name. */
static bool read_description(Loader *loader, const json_t *root) {
    json_t *frames = json_object_get(root, "frames");
    bool is_good = true;
    for (size_t i = 0; is_good && i < json_array_size(frames); i++)
        is_good = read_frame(loader, json_array_get(frames, i));
    for (void *next = json_object_iter(frames); is_good && next; next = json_object_iter_next(frames, next))
        is_good = read_frame(loader, json_object_iter_value(next));
    if (is_good && loader->sheet->frames.count == 0)
        return problem_set(loader->problem, "has a JSON file with no frames");

    const json_t *tags = json_object_get(json_object_get(root, "meta"), "frameTags");
    for (size_t i = 0; is_good && i < json_array_size(tags); i++)
        is_good = read_tag(loader, json_array_get(tags, i));
    return is_good;
}

static bool cut_frames(Loader *loader, const char *json_path) {
    if (!json_path)
        return add_frame(loader, (Rect){ 0, 0, loader->bitmap.width, loader->bitmap.height }, 0);

    Problem cause;
    json_t *root = json_file_read(json_path, &cause);
    if (!root)
        return problem_set(loader->problem, "has a JSON file that %s", cause.text);
    bool is_good = read_description(loader, root);
    json_decref(root);
    return is_good;
}

bool sheet_load(Sheet *sheet, Arena *atlas, const char *png_path, const char *json_path, Problem *problem) {
    Loader loader = { .sheet = sheet, .atlas = atlas, .problem = problem };
    if (!bitmap_read_png(png_path, &loader.bitmap, problem))
        return false;
    bool is_loaded = cut_frames(&loader, json_path);
    free(loader.bitmap.pixels);
    if (!is_loaded)
        sheet_free(sheet, atlas);
    return is_loaded;
}

void sheet_free(Sheet *sheet, Arena *atlas) {
    for (size_t i = 0; i < sheet->frames.count; i++)
        atlas_remove(atlas, &sheet->frames.items[i].image);
    for (size_t i = 0; i < sheet->tags.count; i++)
        free(sheet->tags.items[i].name);
    free(sheet->frames.items);
    free(sheet->tags.items);
    *sheet = (Sheet){ 0 };
}

SheetTag sheet_find_tag(const Sheet *sheet, const char *names) {
    while (*names) {
        size_t length = strcspn(names, "|");
        if (names[0] == '*')
            return sheet->tags.count ? sheet->tags.items[0] : (SheetTag){ .count = (int)sheet->frames.count };
        for (size_t i = 0; i < sheet->tags.count; i++) {
            const char *name = sheet->tags.items[i].name;
            if (strncmp(name, names, length) == 0 && name[length] == '\0')
                return sheet->tags.items[i];
        }
        names += names[length] ? length + 1 : length;
    }
    return (SheetTag){ 0 };
}

static int step_count(SheetTag tag) {
    return tag.ping_pong && tag.count > 1 ? 2 * tag.count - 2 : tag.count;
}

static const SheetFrame *frame_of_step(const Sheet *sheet, SheetTag tag, int step) {
    int offset = step < tag.count ? step : step_count(tag) - step;
    return &sheet->frames.items[tag.first + (tag.reversed ? tag.count - 1 - offset : offset)];
}

int sheet_duration(const Sheet *sheet, SheetTag tag) {
    int total = 0;
    for (int step = 0; step < step_count(tag); step++)
        total += frame_of_step(sheet, tag, step)->milliseconds;
    return total;
}

const Image *sheet_image_at(const Sheet *sheet, SheetTag tag, int64_t milliseconds) {
    for (int step = 0; step < step_count(tag); step++) {
        const SheetFrame *frame = frame_of_step(sheet, tag, step);
        milliseconds -= frame->milliseconds;
        if (milliseconds < 0)
            return &frame->image;
    }
    return NULL;
}
