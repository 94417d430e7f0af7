/* The build's tool for the desktop's icon. Desktops blur a small picture, so it is enlarged here, pixel for pixel.
 * Usage: build-icon PICTURE.png OUTPUT.png */
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <stdlib.h>

#include "platform/disk.h"
#include "platform/program.h"

enum {
    SIDE = 256,
    CHANNELS = 4,
    FILE_SIZE_LIMIT = 1 << 20,
};

typedef struct {
    const char *path;
    Problem *problem;
    bool is_written;
} Output;

static void write_png(void *context, void *data, int size) {
    Output *output = context;
    output->is_written = disk_write(output->path, data, (size_t)size, output->problem);
}

static bool enlarge(const char *from, const char *to, Problem *problem) {
    Bytes file;
    if (!disk_read(from, FILE_SIZE_LIMIT, &file, problem))
        return false;
    int width = 0;
    int height = 0;
    uint32_t *pixels = (uint32_t *)stbi_load_from_memory(file.data, (int)file.size, &width, &height, NULL, CHANNELS);
    free(file.data);
    if (!pixels)
        return problem_set(problem, "%s is not a PNG picture", from);

    static uint32_t icon[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++)
            icon[y][x] = pixels[y * height / SIDE * width + x * width / SIDE];
    }
    stbi_image_free(pixels);

    Output output = { .path = to, .problem = problem };
    stbi_write_png_to_func(write_png, &output, SIDE, SIDE, CHANNELS, icon, (int)sizeof icon[0]);
    return output.is_written;
}

int main(int argument_count, char **arguments) {
    program_start(&argument_count, &arguments);
    Problem problem = { "usage: build-icon PICTURE.png OUTPUT.png" };
    if (argument_count == 3 && enlarge(arguments[1], arguments[2], &problem))
        return EXIT_SUCCESS;
    log_line("%s", problem.text);
    return EXIT_FAILURE;
}
