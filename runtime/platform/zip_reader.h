/* A zip archive, read by libzip from a copy in memory, so that the file may be replaced at any time. Entry names are
 * normalised to forward slashes; entries that are hidden or would lead outside the archive are left out. */
#pragma once

#include "base/log.h"
#include "base/names.h"

typedef struct ZipReader ZipReader;

typedef struct {
    bool is_folder;
    uint64_t size;
    uint32_t checksum;
    uint64_t index; /* libzip's */
} ZipEntry;

ZipReader *zip_reader_open(const char *path, Problem *problem);
void zip_reader_close(ZipReader *reader);

/* Every file and folder, by full name. */
const Names *zip_reader_names(const ZipReader *reader);
const ZipEntry *zip_reader_find(const ZipReader *reader, const char *name);

/* Inflates an entry and verifies its checksum. The caller frees `bytes->data`. */
bool zip_reader_read(ZipReader *reader, const ZipEntry *entry, Bytes *bytes, Problem *problem);
