/* The build's tool for making game.pak, which `vesper pack` cannot do since it needs that archive to start.
 * Usage: build-archive OUTPUT DEPFILE NAME=PATH... */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/zip_writer.h"

/* Folders are listed too, so that the build notices a new or deleted file. */
static bool write_depfile(const char *path, const char *target, const DiskNames *sources) {
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    fprintf(file, "%s:", target);
    for (size_t i = 0; i < sources->count; i++) {
        fputc(' ', file);
        for (const char *next = sources->items[i]; *next; next++) {
            if (*next == ' ' || *next == '#')
                fputc('\\', file);
            fputc(*next, file);
        }
    }
    fputc('\n', file);
    return fclose(file) == 0;
}

int main(int argument_count, char **arguments) {
    LIST_OF(ZipInput) inputs = { 0 };
    for (int i = 3; i < argument_count && strchr(arguments[i], '='); i++) {
        char *equals = strchr(arguments[i], '=');
        *equals = '\0';
        *LIST_ADD(inputs) = (ZipInput){ arguments[i], equals + 1 };
    }

    DiskNames sources = { 0 };
    Problem problem = { "usage: build-archive OUTPUT DEPFILE NAME=PATH..." };
    bool is_built = inputs.count > 0 && (int)inputs.count == argument_count - 3 &&
                    zip_writer_build(arguments[1], inputs.items, inputs.count, &sources, &problem);
    if (is_built && !write_depfile(arguments[2], arguments[1], &sources))
        is_built = problem_set(&problem, "cannot write %s", arguments[2]);
    if (!is_built)
        log_line("%s", problem.text);

    disk_names_free(&sources);
    free(inputs.items);
    return is_built ? EXIT_SUCCESS : EXIT_FAILURE;
}
