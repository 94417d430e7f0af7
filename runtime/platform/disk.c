#include "platform/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/random.h"

static bool fail(Problem *problem, const char *verb, const char *path) {
    return problem_set(problem, "cannot %s %s: %s", verb, path, strerror(errno));
}

DiskInfo disk_info(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0)
        return (DiskInfo){ 0 };
    bool is_link = S_ISLNK(status.st_mode);
    if (is_link && stat(path, &status) != 0)
        return (DiskInfo){ 0 };

    int64_t marks[] = { status.st_size, (int64_t)status.st_ino, status.st_ctim.tv_sec, status.st_ctim.tv_nsec };
    DiskInfo info = { .is_link = is_link, .stamp = hash_bytes(0, marks, sizeof marks) };
    if (S_ISDIR(status.st_mode))
        info.kind = DISK_FOLDER;
    else if (S_ISREG(status.st_mode))
        info.kind = DISK_FILE;
    return info;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

DiskNames disk_list(const char *folder) {
    DiskNames names = { 0 };
    DIR *listing = opendir(folder);
    if (!listing)
        return names;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (entry->d_name[0] != '.')
            *LIST_ADD(names) = memory_copy_text(entry->d_name);
    }
    closedir(listing);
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
    struct stat status;
    if (fstat(fileno(file), &status) != 0)
        return fail(problem, "read", path);
    if ((size_t)status.st_size > size_limit)
        return problem_set(problem, "%s is larger than %zu MB", path, size_limit >> 20);

    bytes->data = memory_zeroed((size_t)status.st_size + 1, 1);
    bytes->size = fread(bytes->data, 1, (size_t)status.st_size, file);
    if (!ferror(file))
        return true;
    fail(problem, "read", path);
    free(bytes->data);
    return false;
}

bool disk_read(const char *path, size_t size_limit, Bytes *bytes, Problem *problem) {
    FILE *file = fopen(path, "rb");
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
    return has_parent && (mkdir(path, 0777) == 0 || errno == EEXIST || fail(problem, "create", path));
}

static bool write_and_sync(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool is_written = fwrite(data, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && is_written;
}

/* A rename only outlasts a power cut once its folder is on the disk too. */
static void sync_folder(const char *path) {
    int folder = open(path, O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool disk_write(const char *path, const void *data, size_t size, Problem *problem) {
    char *folder = parent_of(path);
    char *temporary = memory_format("%s.tmp", path);
    bool is_written = disk_make_folders(folder, problem);
    if (is_written && !(write_and_sync(temporary, data, size) && rename(temporary, path) == 0)) {
        is_written = fail(problem, "write", path);
        unlink(temporary);
    }
    if (is_written)
        sync_folder(folder);
    free(temporary);
    free(folder);
    return is_written;
}

bool disk_rename(const char *from, const char *to, Problem *problem) {
    return rename(from, to) == 0 || fail(problem, "rename", from);
}

bool disk_remove(const char *path, Problem *problem) {
    return remove(path) == 0 || errno == ENOENT || fail(problem, "remove", path);
}

char *disk_program_folder(void) {
    char *program = realpath("/proc/self/exe", NULL);
    char *folder = parent_of(program ? program : "");
    free(program);
    return folder;
}

char *disk_user_folder(void) {
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && data_home[0])
        return memory_format("%s/vesper", data_home);
    const char *home = getenv("HOME");
    return memory_format("%s/.local/share/vesper", home ? home : ".");
}
