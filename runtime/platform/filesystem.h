/* What disk.c needs of each system. Paths are UTF-8, and a failure leaves its reason in `errno`. */
#pragma once

#include <stdio.h>

#include "platform/disk.h"

/* In any order, without hidden names. */
DiskNames filesystem_list(const char *folder);

FILE *filesystem_open(const char *path, const char *mode);

/* Below zero on failure. */
int64_t filesystem_size(FILE *file);

/* Waits until what has been flushed is on the disk. */
bool filesystem_sync(FILE *file);

/* A rename only outlasts a power cut once its folder is on the disk too. */
void filesystem_sync_folder(const char *path);

bool filesystem_make_folder(const char *path);

/* Replaces `to` in one step, if it is there. */
bool filesystem_rename(const char *from, const char *to);

/* A file, or an empty folder. */
bool filesystem_remove(const char *path);
