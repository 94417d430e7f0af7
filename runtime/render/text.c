#include "render/text.h"

#include <stb/stb_truetype.h>
#include <stdlib.h>

#include "base/maths.h"
#include "platform/vfs.h"

enum {
    REPLACEMENT = 0xFFFD,
    INK_THRESHOLD = 110,
};

typedef struct {
    Image image;
    int left, top, advance;
} Glyph;

struct Font {
    Arena *atlas;
    Bytes file;
    stbtt_fontinfo info;
    float scale;
    int baseline;
    Glyph **glyphs; /* by the font's own numbering, made when first used */
};

Font *font_open(Arena *atlas, const char *path, int pixels, Problem *problem) {
    Bytes file;
    if (!vfs_read(path, &file, problem))
        return NULL;
    Font *font = memory_zeroed(1, sizeof *font);
    *font = (Font){ .atlas = atlas, .file = file, .baseline = pixels };
    if (!stbtt_InitFont(&font->info, file.data, 0)) {
        problem_set(problem, "is not a TrueType font");
        font_close(font);
        return NULL;
    }

    /* Scaling by the em square, not by the line's height, puts a pixel font exactly on the grid. */
    font->scale = stbtt_ScaleForMappingEmToPixels(&font->info, (float)pixels);
    font->glyphs = memory_zeroed((size_t)font->info.numGlyphs, sizeof(Glyph *));
    return font;
}

void font_close(Font *font) {
    for (int i = 0; font->glyphs && i < font->info.numGlyphs; i++) {
        if (font->glyphs[i])
            atlas_remove(font->atlas, &font->glyphs[i]->image);
        free(font->glyphs[i]);
    }
    free(font->glyphs);
    free(font->file.data);
    free(font);
}

static Glyph *make_glyph(Font *font, int number) {
    Glyph *glyph = memory_zeroed(1, sizeof *glyph);
    stbtt_GetGlyphHMetrics(&font->info, number, &glyph->advance, NULL);
    glyph->advance = (int)lroundf((float)glyph->advance * font->scale);

    Bitmap bitmap = { 0 };
    unsigned char *coverage = stbtt_GetGlyphBitmap(&font->info, font->scale, font->scale, number, &bitmap.width,
                                                   &bitmap.height, &glyph->left, &glyph->top);
    if (coverage) {
        bitmap.pixels = memory_zeroed((size_t)bitmap.width * (size_t)bitmap.height, sizeof *bitmap.pixels);
        for (int i = 0; i < bitmap.width * bitmap.height; i++)
            bitmap.pixels[i] = coverage[i] >= INK_THRESHOLD ? WHITE : 0;
        atlas_add(font->atlas, &bitmap, (Rect){ 0, 0, bitmap.width, bitmap.height }, &glyph->image);
    }
    free(bitmap.pixels);
    stbtt_FreeBitmap(coverage, NULL);
    return glyph;
}

static uint32_t next_character(const char **text) {
    unsigned char lead = (unsigned char)*(*text)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC0 || lead >= 0xF8)
        return REPLACEMENT;

    int following = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & (0x3F >> following);
    for (; following > 0; following--) {
        if ((**text & 0xC0) != 0x80)
            return REPLACEMENT;
        character = character << 6 | (uint32_t)(*(*text)++ & 0x3F);
    }
    return character;
}

static void draw_glyph(Canvas *canvas, const Glyph *glyph, int x, int y, uint32_t color) {
    Stamp stamp = stamp_at_corner(&glyph->image, x + glyph->left, y + glyph->top, (Paint){ .tint = color });
    canvas_stamp(canvas, &stamp);
}

static int draw_line(Canvas *canvas, Font *font, const char *text, TextStyle style, bool as_outline) {
    int x = style.x;
    int y = style.y + font->baseline;
    while (*text) {
        int number = stbtt_FindGlyphIndex(&font->info, (int)next_character(&text));
        if (!font->glyphs[number])
            font->glyphs[number] = make_glyph(font, number);

        const Glyph *glyph = font->glyphs[number];
        for (int i = 0; canvas && as_outline && i < 9; i++)
            draw_glyph(canvas, glyph, x + i % 3 - 1, y + i / 3 - 1, style.outline);
        if (canvas && !as_outline)
            draw_glyph(canvas, glyph, x, y, style.color);
        x += glyph->advance;
    }
    return x - style.x;
}

int text_draw(Canvas *canvas, Font *font, const char *text, TextStyle style) {
    if (canvas && style.outline)
        draw_line(canvas, font, text, style, true);
    return draw_line(canvas, font, text, style, false);
}

uint32_t text_missing_character(const Font *font, const char *text) {
    while (*text) {
        uint32_t character = next_character(&text);
        if (stbtt_FindGlyphIndex(&font->info, (int)character) == 0)
            return character;
    }
    return 0;
}
