#include "platform/watcher.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "base/names.h"
#include "base/random.h"
#include "platform/clock.h"
#include "platform/disk.h"

static const double QUIET_AFTER_CLOSE = 0.015;
static const double QUIET_WHILE_OPEN = 1.0;

enum {
    EVENTS = IN_MODIFY | IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE,
    DEPTH_LIMIT = 16,
};

struct Watcher {
    int inotify;
    Names wanted;                 /* "WATCH/" for everything in a folder, "WATCH/NAME" for one file in it */
    LIST_OF(uint64_t) open_files; /* hashes of the watch and name of those written to and not yet closed */
    bool has_change;
    double settles_at;
};

Watcher *watcher_create(void) {
    Watcher *watcher = memory_zeroed(1, sizeof *watcher);
    watcher->inotify = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    return watcher;
}

void watcher_destroy(Watcher *watcher) {
    close(watcher->inotify);
    names_free(&watcher->wanted);
    free(watcher->open_files.items);
    free(watcher);
}

static bool watch(Watcher *watcher, const char *folder, const char *name) {
    int number = inotify_add_watch(watcher->inotify, folder, EVENTS);
    char *key = memory_format("%d/%s", number, name);
    names_intern(&watcher->wanted, key);
    free(key);
    return number >= 0;
}

static bool watch_tree(Watcher *watcher, const char *folder, int depth) {
    bool is_watched = watch(watcher, folder, "");
    DiskNames names = disk_list(folder);
    for (size_t i = 0; i < names.count && depth < DEPTH_LIMIT; i++) {
        char *path = memory_format("%s/%s", folder, names.items[i]);
        DiskInfo info = disk_info(path);
        if (info.kind == DISK_FOLDER && !info.is_link)
            is_watched &= watch_tree(watcher, path, depth + 1);
        free(path);
    }
    disk_names_free(&names);
    return is_watched;
}

bool watcher_add(Watcher *watcher, const char *path) {
    if (disk_info(path).kind == DISK_FOLDER)
        return watch_tree(watcher, path, 0);

    const char *slash = strrchr(path, '/');
    char *folder = slash ? memory_format("%.*s/", (int)(slash - path), path) : memory_copy_text(".");
    bool is_watched = watch(watcher, folder, slash ? slash + 1 : path);
    free(folder);
    return is_watched;
}

static bool is_wanted(const Watcher *watcher, int number, const char *name) {
    char *key = memory_format("%d/%s", number, name);
    bool is_found = names_find(&watcher->wanted, key) != 0;
    free(key);
    return is_found;
}

static void set_open(Watcher *watcher, uint64_t file, bool is_open) {
    for (size_t i = watcher->open_files.count; i > 0; i--) {
        if (watcher->open_files.items[i - 1] == file)
            watcher->open_files.items[i - 1] = watcher->open_files.items[--watcher->open_files.count];
    }
    if (is_open)
        *LIST_ADD(watcher->open_files) = file;
}

static void note_event(Watcher *watcher, const struct inotify_event *event) {
    const char *name = event->len > 0 ? event->name : "";
    bool matters = name[0] != '.' && (is_wanted(watcher, event->wd, "") || is_wanted(watcher, event->wd, name));
    if (!matters && !(event->mask & IN_Q_OVERFLOW))
        return;

    bool is_open = event->mask & (IN_MODIFY | IN_CREATE) && !(event->mask & IN_ISDIR);
    set_open(watcher, hash_bytes((uint64_t)event->wd, name, strlen(name)), is_open);
    watcher->has_change = true;
    watcher->settles_at = clock_now() + (watcher->open_files.count > 0 ? QUIET_WHILE_OPEN : QUIET_AFTER_CLOSE);
}

bool watcher_poll(Watcher *watcher) {
    alignas(struct inotify_event) char buffer[4096];
    ssize_t size = 0;
    while ((size = read(watcher->inotify, buffer, sizeof buffer)) > 0) {
        for (const char *next = buffer; next < buffer + size;) {
            const struct inotify_event *event = (const void *)next;
            note_event(watcher, event);
            next += sizeof *event + event->len;
        }
    }

    if (!watcher->has_change || clock_now() < watcher->settles_at)
        return false;
    watcher->has_change = false;
    watcher->open_files.count = 0;
    return true;
}
