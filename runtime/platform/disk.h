/* The machine's own files, by UTF-8 path: saves, recordings, and the folders and archives that get mounted.
 * On every system the parts of a path are divided by `/`. */
#pragma once

#include <stdint.h>

#include "base/log.h"
#include "base/memory.h"

typedef enum {
    DISK_NOTHING,
    DISK_FILE,
    DISK_FOLDER,
} DiskKind;

typedef struct {
    DiskKind kind;
    bool is_link;
    uint64_t stamp; /* changes whenever the file does, even twice in a second */
} DiskInfo;

typedef LIST_OF(char *) DiskNames;

/* Rewrites in place a path that the system has handed over, so that `/` divides its parts. */
void disk_adopt_path(char *path);

DiskInfo disk_info(const char *path);

/* The names in a folder, sorted, without hidden ones. */
DiskNames disk_list(const char *folder);
void disk_names_free(DiskNames *names);

/* The caller frees `bytes->data`. */
bool disk_read(const char *path, size_t size_limit, Bytes *bytes, Problem *problem);

/* Makes the folders on the way. The file is replaced whole or not at all, even if the power fails. */
bool disk_write(const char *path, const void *data, size_t size, Problem *problem);

bool disk_make_folders(const char *path, Problem *problem);
bool disk_rename(const char *from, const char *to, Problem *problem);
bool disk_remove(const char *path, Problem *problem);

/* The caller frees these. Neither is created. */
char *disk_program_folder(void);
char *disk_user_folder(void);
