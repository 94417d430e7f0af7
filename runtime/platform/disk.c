#include "platform/disk.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/filesystem.h"
#include "platform/program.h"

static bool fail(Problem *problem, const char *verb, const char *path) {
    return problem_set(problem, "cannot %s %s: %s", verb, path, strerror(errno));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

DiskNames disk_list(const char *folder) {
    DiskNames names = filesystem_list(folder);
    if (names.count > 0)
        qsort(names.items, names.count, sizeof *names.items, compare_names);
    return names;
}

void disk_names_free(DiskNames *names) {
    for (size_t i = 0; i < names->count; i++)
        free(names->items[i]);
    free(names->items);
    *names = (DiskNames){ 0 };
}

static bool read_open_file(FILE *file, const char *path, size_t size_limit, Bytes *bytes, Problem *problem) {
    int64_t size = filesystem_size(file);
    if (size < 0)
        return fail(problem, "read", path);
    if ((size_t)size > size_limit)
        return problem_set(problem, "%s is larger than %zu MB", path, size_limit >> 20);

    bytes->data = memory_zeroed((size_t)size + 1, 1);
    bytes->size = fread(bytes->data, 1, (size_t)size, file);
    if (!ferror(file))
        return true;
    fail(problem, "read", path);
    free(bytes->data);
    return false;
}

bool disk_read(const char *path, size_t size_limit, Bytes *bytes, Problem *problem) {
    FILE *file = filesystem_open(path, "rb");
    if (!file)
        return fail(problem, "read", path);
    bool is_read = read_open_file(file, path, size_limit, bytes, problem);
    fclose(file);
    return is_read;
}

static char *parent_of(const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash)
        return memory_copy_text(".");
    return memory_format("%.*s", slash == path ? 1 : (int)(slash - path), path);
}

bool disk_make_folders(const char *path, Problem *problem) {
    if (disk_info(path).kind == DISK_FOLDER)
        return true;
    char *parent = parent_of(path);
    bool has_parent = strcmp(parent, path) == 0 || disk_make_folders(parent, problem);
    free(parent);
    return has_parent && (filesystem_make_folder(path) || errno == EEXIST || fail(problem, "create", path));
}

static bool write_and_sync(const char *path, const void *data, size_t size) {
    FILE *file = filesystem_open(path, "wb");
    if (!file)
        return false;
    bool is_written = fwrite(data, 1, size, file) == size && fflush(file) == 0 && filesystem_sync(file);
    return fclose(file) == 0 && is_written;
}

bool disk_write(const char *path, const void *data, size_t size, Problem *problem) {
    char *folder = parent_of(path);
    char *temporary = memory_format("%s.tmp", path);
    bool is_written = disk_make_folders(folder, problem);
    if (is_written && !(write_and_sync(temporary, data, size) && filesystem_rename(temporary, path))) {
        is_written = fail(problem, "write", path);
        filesystem_remove(temporary);
    }
    if (is_written)
        filesystem_sync_folder(folder);
    free(temporary);
    free(folder);
    return is_written;
}

bool disk_rename(const char *from, const char *to, Problem *problem) {
    return filesystem_rename(from, to) || fail(problem, "rename", from);
}

bool disk_remove(const char *path, Problem *problem) {
    return filesystem_remove(path) || errno == ENOENT || fail(problem, "remove", path);
}

char *disk_program_folder(void) {
    char *program = program_path();
    char *folder = parent_of(program);
    free(program);
    return folder;
}
