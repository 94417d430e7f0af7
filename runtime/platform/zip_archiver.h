/* Lets PhysFS read through a ZipReader. PhysFS 3.0's own zip code misreads several ordinary archives, verifies no
 * checksum, and returns wrong bytes once the file has been replaced. */
#pragma once

#include "platform/zip_reader.h"

/* Makes this the only archive format that PhysFS knows. */
bool zip_archiver_register(void);

/* Takes over the reader, and closes it when `name` is unmounted or if mounting fails. */
bool zip_archiver_mount(ZipReader *reader, const char *name, const char *mount_point);

/* Why an entry last failed to open; PhysFS has only a code for it. */
const char *zip_archiver_last_problem(void);
