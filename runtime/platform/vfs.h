/* The one tree, kept by PhysFS, through which scripts and assets are read from folders and archives alike. */
#pragma once

#include <stdint.h>

#include "base/log.h"
#include "base/memory.h"

typedef struct {
    char *path;     /* below the folder that was listed */
    uint64_t stamp; /* differs for another version of the file */
} VfsFile;

typedef LIST_OF(VfsFile) VfsListing;

bool vfs_start(const char *program, Problem *problem);
void vfs_stop(void);

/* Mounts a folder or a zip. Mounting it again takes up a replaced archive; if that one is bad the old one stays. */
bool vfs_mount(const char *disk_path, const char *mount_point, Problem *problem);
void vfs_unmount(const char *disk_path);

/* The caller frees `bytes->data`. The problem does not repeat the path. */
bool vfs_read(const char *path, Bytes *bytes, Problem *problem);

enum {
    VFS_ALL_LEVELS = 16
};

/* The files in a folder and in so many levels of folders under it, without hidden ones. */
VfsListing vfs_list(const char *folder, int levels);
void vfs_listing_free(VfsListing *listing);

/* Follows a path such as "../tiles.png" from the folder of a file. The caller frees it. */
char *vfs_path_beside(const char *file, const char *relative);
