#include "platform/disk.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/random.h"
#include "platform/filesystem.h"

void disk_adopt_path(char *path) {
    (void)path; /* a backslash is an ordinary letter here */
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

char *disk_user_folder(void) {
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && data_home[0])
        return memory_format("%s/vesper", data_home);
    const char *home = getenv("HOME");
    return memory_format("%s/.local/share/vesper", home ? home : ".");
}

DiskNames filesystem_list(const char *folder) {
    DiskNames names = { 0 };
    DIR *listing = opendir(folder);
    if (!listing)
        return names;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (entry->d_name[0] != '.')
            *LIST_ADD(names) = memory_copy_text(entry->d_name);
    }
    closedir(listing);
    return names;
}

FILE *filesystem_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

int64_t filesystem_size(FILE *file) {
    struct stat status;
    return fstat(fileno(file), &status) == 0 ? status.st_size : -1;
}

bool filesystem_sync(FILE *file) {
    return fsync(fileno(file)) == 0;
}

void filesystem_sync_folder(const char *path) {
    int folder = open(path, O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool filesystem_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool filesystem_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool filesystem_remove(const char *path) {
    return remove(path) == 0;
}
