/* Builds archives. The same files always give the same bytes. */
#pragma once

#include "base/log.h"
#include "platform/disk.h"

typedef struct {
    const char *name; /* in the archive; "" puts a folder's contents at the top */
    const char *path; /* a file or folder on disk */
} ZipInput;

/* Hidden files, links, editors' leftovers, other archives and `assets/source` are left out. The old archive stays
 * until the new one is whole. `visited`, if given, receives every file and folder that was read. */
bool zip_writer_build(const char *output, const ZipInput *inputs, size_t count, DiskNames *visited, Problem *problem);
