/* Notices that files have changed. It does not say which: the caller compares stamps. It watches folders, never the
 * files themselves, so that editors which save by renaming are seen every time. */
#pragma once

#include <stdbool.h>

typedef struct Watcher Watcher;

Watcher *watcher_create(void);
void watcher_destroy(Watcher *watcher);

/* Watches one file, or a folder and all that is under it now. Call it again to take in new subfolders. */
bool watcher_add(Watcher *watcher, const char *path);

/* True once after a change has settled, so that a half-written file is not read. */
bool watcher_poll(Watcher *watcher);
