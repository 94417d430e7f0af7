/* Writes JSON to a file and then to its backup on another thread, so that no frame waits for the disk. */
#pragma once

#include <jansson.h>

#include "base/log.h"

typedef struct LateSave LateSave;

/* Takes over the value, which nothing else may refer to. */
LateSave *late_save_start(json_t *value, const char *path, const char *backup_path);
bool late_save_is_done(LateSave *save);

/* Waits for it, frees it, and tells whether the file itself was written. */
bool late_save_finish(LateSave *save, Problem *problem);
