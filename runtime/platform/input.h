/* Keyboard, mouse and controllers, as a stream of plain events. What they mean is up to the scripts. */
#pragma once

#include <stdbool.h>

typedef struct {
    /* "key", "text", "button", "axis", "mouse", "pointer", "wheel", "unfocused", "unplugged" or "quit" */
    const char *type;
    const char *name; /* a key's physical position by its US name, a controller's button or axis, a mouse button */
    float value;      /* 1 for pressed and 0 for released; an axis from -1 to 1; a wheel's steps */
    int x, y;         /* the pointer, in the picture's pixels */
} InputEvent;

void input_start(void);

/* Closes every controller, and SDL with them. */
void input_stop(void);

/* Returns false when there are no more for now. */
bool input_poll(InputEvent *event);

/* While it is on, keys also give "text" events, whose name is what was typed. */
void input_set_typing(bool is_typing);

/* The caller frees it. */
char *input_clipboard(void);

/* What is printed on the key at a physical position, in the user's layout. */
const char *input_key_label(const char *name);
