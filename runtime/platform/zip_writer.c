#include "platform/zip_writer.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <zip.h>

enum {
    DEFLATE_LEVEL = 6,
    PLAIN_FILE_MODE = 0100644,
};

typedef struct {
    zip_t *zip;
    DiskNames *visited;
    Problem *problem;
} Writer;

static bool has_suffix(const char *name, const char *suffix) {
    size_t length = strlen(name);
    return length >= strlen(suffix) && strcasecmp(name + length - strlen(suffix), suffix) == 0;
}

static bool is_left_out(const char *name) {
    return strcasecmp(name, "assets/source") == 0 || has_suffix(name, "/assets/source") || has_suffix(name, "~") ||
           has_suffix(name, ".tmp") || has_suffix(name, ".pak") || has_suffix(name, ".zip");
}

/* A zip holds local time, so the same local date gives the same bytes in every zone. */
static time_t fixed_date(void) {
    return mktime(&(struct tm){ .tm_year = 100, .tm_mday = 1, .tm_hour = 12, .tm_isdst = -1 });
}

static bool add_file(Writer *writer, ZipInput input) {
    zip_source_t *source = zip_source_file(writer->zip, input.path, 0, 0);
    zip_int64_t added = source ? zip_file_add(writer->zip, input.name, source, ZIP_FL_ENC_GUESS) : -1;
    if (added < 0) {
        zip_source_free(source);
        return problem_set(writer->problem, "cannot add %s: %s", input.path, zip_strerror(writer->zip));
    }

    zip_uint64_t index = (zip_uint64_t)added;
    bool is_compressed = has_suffix(input.name, ".png") || has_suffix(input.name, ".ogg");
    zip_set_file_compression(writer->zip, index, is_compressed ? ZIP_CM_STORE : ZIP_CM_DEFLATE, DEFLATE_LEVEL);
    zip_file_set_mtime(writer->zip, index, fixed_date(), 0);
    zip_file_set_external_attributes(writer->zip, index, 0, ZIP_OPSYS_UNIX, (zip_uint32_t)PLAIN_FILE_MODE << 16);
    return true;
}

static bool add(Writer *writer, ZipInput input) {
    if (writer->visited)
        *LIST_ADD(*writer->visited) = memory_copy_text(input.path);
    if (disk_info(input.path).kind != DISK_FOLDER)
        return add_file(writer, input);

    DiskNames names = disk_list(input.path);
    bool is_added = true;
    for (size_t i = 0; i < names.count && is_added; i++) {
        char *name = memory_format("%s%s%s", input.name, input.name[0] ? "/" : "", names.items[i]);
        char *path = memory_format("%s/%s", input.path, names.items[i]);
        if (!is_left_out(name) && !disk_info(path).is_link)
            is_added = add(writer, (ZipInput){ name, path });
        free(name);
        free(path);
    }
    disk_names_free(&names);
    return is_added;
}

bool zip_writer_build(const char *output, const ZipInput *inputs, size_t count, DiskNames *visited, Problem *problem) {
    Writer writer = { zip_open(output, ZIP_CREATE | ZIP_TRUNCATE, NULL), visited, problem };
    if (!writer.zip)
        return problem_set(problem, "cannot write %s", output);

    bool is_built = true;
    for (size_t i = 0; i < count && is_built; i++)
        is_built = add(&writer, inputs[i]);
    if (is_built && zip_close(writer.zip) != 0)
        is_built = problem_set(problem, "cannot write %s: %s", output, zip_strerror(writer.zip));
    if (!is_built)
        zip_discard(writer.zip);
    return is_built;
}
