/* Windows does not tell when a file is closed. So once all is quiet, each changed file is tried for a writer. */
#include "platform/watcher.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "platform/clock.h"
#include "platform/disk.h"
#include "platform/windows/wide.h"

static const double QUIET_AFTER_CHANGE = 0.03;
static const double QUIET_WHILE_OPEN = 1.0;

enum {
    EVENTS = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_SIZE |
             FILE_NOTIFY_CHANGE_LAST_WRITE,
    BUFFER_SIZE = 16 << 10,
};

/* Windows writes to `request` and `buffer` at any time, so a watch never moves. */
typedef struct {
    char *folder;
    char *name; /* of the one file that matters; empty for all that is under the folder */
    HANDLE handle;
    BY_HANDLE_FILE_INFORMATION identity;
    OVERLAPPED request;
    bool is_waiting;
    alignas(DWORD) char buffer[BUFFER_SIZE];
} Watch;

struct Watcher {
    LIST_OF(Watch *) watches;
    Names changed; /* paths, since the last report */
    bool has_change;
    double changed_at;
};

Watcher *watcher_create(void) {
    return memory_zeroed(1, sizeof(Watcher));
}

static void end_watch(Watch *watch) {
    if (watch->is_waiting) {
        DWORD size = 0;
        CancelIo(watch->handle);
        GetOverlappedResult(watch->handle, &watch->request, &size, TRUE);
    }
    if (watch->handle != INVALID_HANDLE_VALUE)
        CloseHandle(watch->handle);
    free(watch->folder);
    free(watch->name);
    free(watch);
}

void watcher_destroy(Watcher *watcher) {
    for (size_t i = 0; i < watcher->watches.count; i++)
        end_watch(watcher->watches.items[i]);
    free(watcher->watches.items);
    names_free(&watcher->changed);
    free(watcher);
}

static bool ask_for_events(Watch *watch) {
    bool is_tree = watch->name[0] == '\0';
    watch->request = (OVERLAPPED){ 0 };
    watch->is_waiting =
        ReadDirectoryChangesW(watch->handle, watch->buffer, BUFFER_SIZE, is_tree, EVENTS, NULL, &watch->request, NULL);
    return watch->is_waiting;
}

/* The path is not enough: another folder may have taken the place of the one that is watched. */
static bool is_same(const Watch *a, const Watch *b) {
    return strcmp(a->folder, b->folder) == 0 && strcmp(a->name, b->name) == 0 &&
           a->identity.nFileIndexHigh == b->identity.nFileIndexHigh &&
           a->identity.nFileIndexLow == b->identity.nFileIndexLow;
}

static bool start_watch(Watcher *watcher, const char *folder, const char *name) {
    Watch *watch = memory_zeroed(1, sizeof *watch);
    watch->folder = memory_copy_text(folder);
    watch->name = memory_copy_text(name);
    watch->handle = wide_open_shared(folder, FILE_LIST_DIRECTORY | FILE_READ_ATTRIBUTES, FILE_FLAG_OVERLAPPED);
    bool is_open = watch->handle != INVALID_HANDLE_VALUE && GetFileInformationByHandle(watch->handle, &watch->identity);

    bool is_known = false;
    for (size_t i = 0; i < watcher->watches.count && is_open; i++)
        is_known |= is_same(watcher->watches.items[i], watch);
    if (is_open && !is_known && ask_for_events(watch)) {
        *LIST_ADD(watcher->watches) = watch;
        return true;
    }
    end_watch(watch);
    return is_known;
}

bool watcher_add(Watcher *watcher, const char *path) {
    if (disk_info(path).kind == DISK_FOLDER)
        return start_watch(watcher, path, "");

    const char *slash = strrchr(path, '/');
    char *folder = slash ? memory_format("%.*s/", (int)(slash - path), path) : memory_copy_text(".");
    bool is_watched = start_watch(watcher, folder, slash ? slash + 1 : path);
    free(folder);
    return is_watched;
}

static void note_change(Watcher *watcher) {
    watcher->has_change = true;
    watcher->changed_at = clock_now();
}

static void note_event(Watcher *watcher, const Watch *watch, const FILE_NOTIFY_INFORMATION *event) {
    wchar_t *wide = memory_zeroed(event->FileNameLength / sizeof *wide + 1, sizeof *wide);
    memcpy(wide, event->FileName, event->FileNameLength);
    char *name = wide_to_text(wide);
    char *path = memory_format("%s/%s", watch->folder, name);

    bool is_hidden = name[0] == '.' || strstr(name, "\\.");
    bool is_wanted = watch->name[0] == '\0' || _stricmp(name, watch->name) == 0;
    /* A folder counts as modified along with anything in it, hidden or not. */
    if (is_wanted && !is_hidden && !(event->Action == FILE_ACTION_MODIFIED && disk_info(path).kind == DISK_FOLDER)) {
        names_intern(&watcher->changed, path);
        note_change(watcher);
    }
    free(path);
    free(name);
    free(wide);
}

/* Returns false when the watch is over, as when its folder has been deleted. */
static bool take_events(Watcher *watcher, Watch *watch) {
    while (HasOverlappedIoCompleted(&watch->request)) {
        DWORD size = 0;
        bool is_read = GetOverlappedResult(watch->handle, &watch->request, &size, FALSE);
        bool is_lost = !is_read && GetLastError() != ERROR_NOTIFY_ENUM_DIR;
        watch->is_waiting = false;
        if (!is_read || size == 0) /* more has happened than the buffer holds */
            note_change(watcher);

        for (DWORD offset = 0; is_read && offset < size;) {
            const FILE_NOTIFY_INFORMATION *event = (const void *)(watch->buffer + offset);
            note_event(watcher, watch, event);
            offset = event->NextEntryOffset ? offset + event->NextEntryOffset : size;
        }
        if (is_lost || !ask_for_events(watch))
            return false;
    }
    return true;
}

static bool is_being_written(const char *path) {
    wchar_t *wide = wide_from_path(path);
    HANDLE file = CreateFileW(wide, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_EXISTING, 0, NULL);
    bool has_writer = file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION;
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    free(wide);
    return has_writer;
}

static bool has_settled(const Watcher *watcher) {
    double quiet = clock_now() - watcher->changed_at;
    if (quiet < QUIET_AFTER_CHANGE)
        return false;
    for (size_t i = 0; i < watcher->changed.texts.count && quiet < QUIET_WHILE_OPEN; i++) {
        if (is_being_written(watcher->changed.texts.items[i]))
            return false;
    }
    return true;
}

bool watcher_poll(Watcher *watcher) {
    /* Walk backwards: removal moves the last watch into this slot. */
    for (size_t i = watcher->watches.count; i > 0; i--) {
        Watch **slot = &watcher->watches.items[i - 1];
        if (!take_events(watcher, *slot)) {
            end_watch(*slot);
            *slot = watcher->watches.items[--watcher->watches.count];
        }
    }

    if (!watcher->has_change || !has_settled(watcher))
        return false;
    watcher->has_change = false;
    names_free(&watcher->changed);
    watcher->changed = (Names){ 0 };
    return true;
}
