#include "platform/window.h"

#include <SDL.h>

#include "base/maths.h"
#include "base/memory.h"

struct Window {
    SDL_Window *frame;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int width, height;
};

static const SDL_Color LETTERBOX = { 0x1A, 0x0F, 0x28, 0xFF };

static bool start_video(Problem *problem) {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return problem_set(problem, "cannot open a window: %s", SDL_GetError());

    /* With no display SDL quietly picks a driver that shows nothing. */
    const char *driver = SDL_GetCurrentVideoDriver();
    bool is_hidden = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (is_hidden && !SDL_getenv("SDL_VIDEODRIVER"))
        return problem_set(problem, "there is no display to open a window on (`vesper sim` needs none)");
    return true;
}

static void destroy_parts(Window *window) {
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->frame)
        SDL_DestroyWindow(window->frame);
    *window = (Window){ .width = window->width, .height = window->height };
}

static bool create_parts(Window *window, const char *title, Uint32 renderer_flags) {
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    window->frame = SDL_CreateWindow(title, 0, 0, window->width, window->height, flags);
    if (window->frame)
        window->renderer = SDL_CreateRenderer(window->frame, -1, renderer_flags);
    if (window->renderer) {
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                            window->width, window->height);
    }
    return window->texture != NULL;
}

static bool is_gpu_emulated(void) {
    enum {
        GL_RENDERER = 0x1F01
    };
    const char *(*get_string)(unsigned) = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL;
    const char *name = get_string ? get_string(GL_RENDERER) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

/* With no GPU, SDL's own software renderer shows a picture several times as fast as emulated OpenGL. */
static bool create_fastest_parts(Window *window, const char *title) {
    if (create_parts(window, title, SDL_RENDERER_PRESENTVSYNC) && !is_gpu_emulated())
        return true;
    destroy_parts(window);
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return create_parts(window, title, SDL_RENDERER_SOFTWARE);
}

Window *window_open(const char *title, int width, int height, Problem *problem) {
    Window *window = memory_zeroed(1, sizeof *window);
    window->width = width;
    window->height = height;
    bool is_open = start_video(problem);
    if (is_open && !create_fastest_parts(window, title))
        is_open = problem_set(problem, "cannot open a window: %s", SDL_GetError());
    if (!is_open) {
        window_close(window);
        return NULL;
    }

    SDL_SetWindowMinimumSize(window->frame, width, height);
    SDL_RenderSetLogicalSize(window->renderer, width, height);
    SDL_RenderSetIntegerScale(window->renderer, SDL_TRUE);
    SDL_StopTextInput(); /* or an input method would swallow the movement keys */
    SDL_ShowCursor(SDL_DISABLE);
    window_set_mode(window, false, 0);
    SDL_ShowWindow(window->frame);
    return window;
}

void window_close(Window *window) {
    destroy_parts(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(window);
}

void window_show(Window *window, Picture picture) {
    SDL_UpdateTexture(window->texture, NULL, picture.pixels, picture.stride * (int)sizeof *picture.pixels);
    SDL_SetRenderDrawColor(window->renderer, LETTERBOX.r, LETTERBOX.g, LETTERBOX.b, LETTERBOX.a);
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}

void window_set_title(Window *window, const char *title) {
    SDL_SetWindowTitle(window->frame, title);
}

void window_set_icon(Window *window, Picture icon) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom((void *)icon.pixels, icon.width, icon.height, 32,
                                                              icon.stride * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window->frame, surface);
    SDL_FreeSurface(surface);
}

static int scale_within(const Window *window, int percent) {
    SDL_Rect desktop = { 0 };
    SDL_GetDisplayBounds(max_int(SDL_GetWindowDisplayIndex(window->frame), 0), &desktop);
    return max_int(min_int(desktop.w * percent / 100 / window->width, desktop.h * percent / 100 / window->height), 1);
}

int window_largest_scale(const Window *window) {
    return scale_within(window, 100);
}

void window_set_mode(Window *window, bool fullscreen, int scale) {
    SDL_SetWindowFullscreen(window->frame, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (fullscreen)
        return;
    scale = scale > 0 ? min_int(scale, window_largest_scale(window)) : scale_within(window, 94);
    SDL_SetWindowSize(window->frame, window->width * scale, window->height * scale);
    SDL_SetWindowPosition(window->frame, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

char *window_system_language(void) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    char *language = memory_copy_text(locales && locales[0].language ? locales[0].language : "");
    SDL_free(locales);
    return language;
}
