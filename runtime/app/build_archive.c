/* The build's tool for making game.pak, which `vesper pack` cannot do since it needs that archive to start.
 * Usage: build-archive OUTPUT DEPFILE NAME=PATH... */
#include <stdlib.h>
#include <string.h>

#include "platform/program.h"
#include "platform/zip_writer.h"

typedef LIST_OF(char) Text;

static void append(Text *text, const char *more, const char *escaped) {
    for (; *more; more++) {
        if (strchr(escaped, *more))
            *LIST_ADD(*text) = '\\';
        *LIST_ADD(*text) = *more;
    }
}

/* Folders are listed too, so that the build notices a new or deleted file. */
static bool write_depfile(const char *path, const char *target, const DiskNames *sources, Problem *problem) {
    Text text = { 0 };
    append(&text, target, "");
    append(&text, ":", "");
    for (size_t i = 0; i < sources->count; i++) {
        append(&text, " ", "");
        append(&text, sources->items[i], " #");
    }
    append(&text, "\n", "");
    bool is_written = disk_write(path, text.items, text.count, problem);
    free(text.items);
    return is_written;
}

int main(int argument_count, char **arguments) {
    program_start(&argument_count, &arguments);
    LIST_OF(ZipInput) inputs = { 0 };
    for (int i = 3; i < argument_count && strchr(arguments[i], '='); i++) {
        char *equals = strchr(arguments[i], '=');
        *equals = '\0';
        *LIST_ADD(inputs) = (ZipInput){ arguments[i], equals + 1 };
    }

    DiskNames sources = { 0 };
    Problem problem = { "usage: build-archive OUTPUT DEPFILE NAME=PATH..." };
    bool is_built = inputs.count > 0 && (int)inputs.count == argument_count - 3 &&
                    zip_writer_build(arguments[1], inputs.items, inputs.count, &sources, &problem) &&
                    write_depfile(arguments[2], arguments[1], &sources, &problem);
    if (!is_built)
        log_line("%s", problem.text);

    disk_names_free(&sources);
    free(inputs.items);
    return is_built ? EXIT_SUCCESS : EXIT_FAILURE;
}
