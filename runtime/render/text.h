/* UTF-8 text, drawn from TrueType fonts without smoothing. One function both measures and draws, so they agree. */
#pragma once

#include "render/canvas.h"

typedef struct Font Font;

/* `pixels` is the size of the em square. Only the game's own fonts may be opened: stb_truetype checks nothing. */
Font *font_open(Arena *atlas, const char *path, int pixels, Problem *problem);
void font_close(Font *font);

typedef struct {
    int x, y; /* the top left of the line */
    uint32_t color;
    uint32_t outline; /* 0 for none */
} TextStyle;

/* Returns the width. With no canvas it only measures. */
int text_draw(Canvas *canvas, Font *font, const char *text, TextStyle style);

/* The first character that the font cannot draw, or 0. */
uint32_t text_missing_character(const Font *font, const char *text);
