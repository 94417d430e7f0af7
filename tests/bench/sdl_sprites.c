/* Usage: sdl-sprites PICTURE COUNT
 * The sprite workload on SDL's geometry path and software renderer. Its sprites come already in order, so it is spared
 * the sorting, and none is mirrored, so SDL may take its quick way with upright rectangles. */
#include <SDL.h>
#include <stb/stb_image.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "platform/clock.h"
#include "platform/disk.h"

enum {
    WIDTH = 320,
    HEIGHT = 180,
    SIDE = 16,
    FRAMES = 10,
    CORNERS = 6,
};

typedef struct {
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Vertex *vertices;
    int count;
    Random random;
} Bench;

static SDL_Texture *read_first_frame(SDL_Renderer *renderer, const char *path) {
    Bytes file;
    Problem problem;
    if (!disk_read(path, 1 << 20, &file, &problem))
        return NULL;
    int width = 0;
    int height = 0;
    stbi_uc *pixels = stbi_load_from_memory(file.data, (int)file.size, &width, &height, NULL, 4);
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, SIDE, SIDE);
    SDL_UpdateTexture(texture, NULL, pixels, 4 * width);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    stbi_image_free(pixels);
    free(file.data);
    return texture;
}

static void draw_frame(Bench *bench) {
    static const SDL_FPoint QUAD[CORNERS] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 0 }, { 1, 1 }, { 0, 1 } };
    for (int i = 0; i < bench->count; i++) {
        int left = (int)random_between(&bench->random, 0, WIDTH) - SIDE / 2;
        int top = i * HEIGHT / bench->count - SIDE / 2;
        for (int corner = 0; corner < CORNERS; corner++) {
            SDL_FPoint place = { (float)left + SIDE * QUAD[corner].x, (float)top + SIDE * QUAD[corner].y };
            bench->vertices[CORNERS * i + corner] = (SDL_Vertex){ place, { 255, 255, 255, 255 }, QUAD[corner] };
        }
    }
    SDL_RenderClear(bench->renderer);
    SDL_RenderGeometry(bench->renderer, bench->texture, bench->vertices, CORNERS * bench->count, NULL, 0);
    SDL_RenderFlush(bench->renderer);
}

int main(int argument_count, char **arguments) {
    if (argument_count != 3)
        return 2;
    SDL_Surface *canvas = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_ARGB8888);
    Bench bench = { .renderer = SDL_CreateSoftwareRenderer(canvas), .count = (int)strtol(arguments[2], NULL, 10) };
    bench.texture = read_first_frame(bench.renderer, arguments[1]);
    if (!bench.texture)
        return 1;
    bench.vertices = memory_zeroed((size_t)bench.count * CORNERS, sizeof *bench.vertices);

    draw_frame(&bench);
    double started = clock_now();
    for (int frame = 0; frame < FRAMES; frame++)
        draw_frame(&bench);
    printf("ms_per_frame=%.4f\n", (clock_now() - started) * 1000 / FRAMES);
    free(bench.vertices);
    return 0;
}
