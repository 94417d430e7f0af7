#include "platform/vfs.h"

#include <physfs.h>
#include <stdlib.h>
#include <string.h>

#include "platform/disk.h"
#include "platform/zip_archiver.h"

enum {
    FILE_SIZE_LIMIT = 64 << 20,
    LISTING_LIMIT = 65536,
};

static bool fail(Problem *problem) {
    PHYSFS_ErrorCode code = PHYSFS_getLastErrorCode();
    const char *reason = code == PHYSFS_ERR_CORRUPT ? zip_archiver_last_problem() : PHYSFS_getErrorByCode(code);
    return problem_set(problem, "cannot be read: %s", reason);
}

bool vfs_start(const char *program, Problem *problem) {
    return (PHYSFS_init(program) && zip_archiver_register()) || fail(problem);
}

void vfs_stop(void) {
    PHYSFS_deinit();
}

bool vfs_mount(const char *disk_path, const char *mount_point, Problem *problem) {
    if (disk_info(disk_path).kind == DISK_FOLDER) {
        vfs_unmount(disk_path);
        return PHYSFS_mount(disk_path, mount_point, 1) || fail(problem);
    }

    ZipReader *reader = zip_reader_open(disk_path, problem);
    if (!reader)
        return false;
    vfs_unmount(disk_path);
    return zip_archiver_mount(reader, disk_path, mount_point) || fail(problem);
}

void vfs_unmount(const char *disk_path) {
    PHYSFS_unmount(disk_path);
}

bool vfs_read(const char *path, Bytes *bytes, Problem *problem) {
    PHYSFS_Stat status;
    if (!PHYSFS_stat(path, &status))
        return fail(problem);
    if (status.filesize > FILE_SIZE_LIMIT)
        return problem_set(problem, "is larger than %d MB", FILE_SIZE_LIMIT >> 20);
    PHYSFS_File *file = PHYSFS_openRead(path);
    if (!file)
        return fail(problem);

    bytes->data = memory_zeroed((size_t)status.filesize + 1, 1);
    PHYSFS_sint64 size = PHYSFS_readBytes(file, bytes->data, (PHYSFS_uint64)status.filesize);
    bytes->size = (size_t)size;
    if (size < 0) {
        fail(problem);
        free(bytes->data);
    }
    PHYSFS_close(file);
    return size >= 0;
}

/* Where a folder of the tree is on disk, or NULL if it is in an archive. The caller frees it. */
static char *loose_folder(const char *folder) {
    const char *source = PHYSFS_getRealDir(folder);
    const char *mount_point = source ? PHYSFS_getMountPoint(source) : NULL;
    if (!mount_point || disk_info(source).kind != DISK_FOLDER)
        return NULL;

    /* Either may start with a slash, which means nothing to PhysFS, and the mount point ends with one. */
    folder += strspn(folder, "/");
    size_t skipped = strlen(mount_point + strspn(mount_point, "/"));
    return memory_format("%s/%s", source, skipped < strlen(folder) ? folder + skipped : "");
}

/* A loose file is asked about directly: PhysFS gives its time in whole seconds, and checks every folder above it. */
static DiskInfo info_of(const char *path, const char *disk_folder, const char *name) {
    if (disk_folder) {
        char *disk_path = memory_format("%s/%s", disk_folder, name);
        DiskInfo info = disk_info(disk_path);
        free(disk_path);
        return info;
    }

    PHYSFS_Stat status;
    if (!PHYSFS_stat(path, &status))
        return (DiskInfo){ 0 };
    DiskKind kind = status.filetype == PHYSFS_FILETYPE_DIRECTORY ? DISK_FOLDER : DISK_FILE;
    return (DiskInfo){ .kind = kind, .stamp = (uint64_t)status.modtime << 32 ^ (uint64_t)status.filesize };
}

static void list_folder(VfsListing *listing, const char *folder, size_t root_length, int levels) {
    char *disk_folder = loose_folder(folder);
    char **names = PHYSFS_enumerateFiles(folder);
    for (char **name = names; name && *name && listing->count < LISTING_LIMIT; name++) {
        char *path = memory_format("%s/%s", folder, *name);
        DiskInfo info = **name == '.' ? (DiskInfo){ 0 } : info_of(path, disk_folder, *name);
        if (info.kind == DISK_FILE)
            *LIST_ADD(*listing) = (VfsFile){ memory_copy_text(path + root_length + 1), info.stamp };
        else if (info.kind == DISK_FOLDER && levels > 0)
            list_folder(listing, path, root_length, levels - 1);
        free(path);
    }
    PHYSFS_freeList(names);
    free(disk_folder);
}

VfsListing vfs_list(const char *folder, int levels) {
    VfsListing listing = { 0 };
    list_folder(&listing, folder, strlen(folder), levels);
    return listing;
}

void vfs_listing_free(VfsListing *listing) {
    for (size_t i = 0; i < listing->count; i++)
        free(listing->items[i].path);
    free(listing->items);
    *listing = (VfsListing){ 0 };
}

/* The length of a path's first `length` bytes without their last part. */
static size_t without_last_part(const char *path, size_t length) {
    while (length > 0 && path[--length] != '/')
        continue;
    return length;
}

char *vfs_path_beside(const char *file, const char *relative) {
    char *path = memory_zeroed(strlen(file) + strlen(relative) + 2, 1);
    size_t length = without_last_part(file, strlen(file));
    memcpy(path, file, length);

    while (*relative) {
        size_t part = strcspn(relative, "/\\");
        if (part == 2 && strncmp(relative, "..", 2) == 0) {
            length = without_last_part(path, length);
        } else if (part > 1 || (part == 1 && relative[0] != '.')) {
            path[length++] = '/';
            memcpy(path + length, relative, part);
            length += part;
        }
        relative += relative[part] ? part + 1 : part;
    }
    path[length] = '\0';
    return path;
}
