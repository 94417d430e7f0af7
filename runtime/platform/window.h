/* The window. It shows one picture a frame, enlarged by a whole number and letterboxed. */
#pragma once

#include <stdint.h>

#include "base/log.h"

typedef struct Window Window;

typedef struct {
    const uint32_t *pixels; /* 0xAARRGGBB */
    int width, height, stride;
} Picture;

Window *window_open(const char *title, int width, int height, Problem *problem);
void window_close(Window *window);
void window_show(Window *window, Picture picture);

void window_set_title(Window *window, const char *title);
void window_set_icon(Window *window, Picture icon);

/* A scale of 0 chooses the largest that leaves room on the desktop. */
void window_set_mode(Window *window, bool fullscreen, int scale);
int window_largest_scale(const Window *window);

/* The first of the user's preferred languages, such as "ko", or "" when there is none. The caller frees it. */
char *window_system_language(void);
