/* Small pictures that have been turned or scaled, kept so that each is worked out once. Angles are rounded to a step
 * that moves no pixel of so small a picture by as much as one. */
#pragma once

#include "render/canvas.h"

typedef struct TurnedImage TurnedImage;

/* Starts zeroed. */
typedef struct {
    TurnedImage *table;
    uint32_t count;
    Arena *pixels;
    Canvas scratch;
    bool is_full;
} Turned;

/* Makes a stamp an upright one that looks the same. Returns false, and leaves it, if it is too large or there is no
 * room. Its new image lasts until `turned_make_room`. */
bool turned_straighten(Turned *turned, Stamp *stamp);

/* Forgets everything if the room has run out. */
void turned_make_room(Turned *turned);
void turned_free(Turned *turned);
