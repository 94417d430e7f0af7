#include "platform/late_save.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "platform/disk.h"

struct LateSave {
    SDL_Thread *thread;
    SDL_atomic_t is_done;
    json_t *value;
    char *path, *backup_path;
    bool is_written;
    Problem problem;
};

static int write_files(void *context) {
    LateSave *save = context;
    char *text = json_dumps(save->value, JSON_COMPACT | JSON_SORT_KEYS);
    json_decref(save->value);
    save->is_written = text ? disk_write(save->path, text, strlen(text), &save->problem)
                            : problem_set(&save->problem, "cannot encode %s", save->path);
    if (text && save->is_written)
        disk_write(save->backup_path, text, strlen(text), &save->problem);
    free(text);
    SDL_AtomicSet(&save->is_done, 1);
    return 0;
}

LateSave *late_save_start(json_t *value, const char *path, const char *backup_path) {
    LateSave *save = memory_zeroed(1, sizeof *save);
    *save = (LateSave){ .value = value, .path = memory_copy_text(path), .backup_path = memory_copy_text(backup_path) };
    save->thread = SDL_CreateThread(write_files, "save", save);
    if (!save->thread)
        write_files(save);
    return save;
}

bool late_save_is_done(LateSave *save) {
    return SDL_AtomicGet(&save->is_done);
}

bool late_save_finish(LateSave *save, Problem *problem) {
    SDL_WaitThread(save->thread, NULL);
    bool is_written = save->is_written;
    *problem = save->problem;
    free(save->path);
    free(save->backup_path);
    free(save);
    return is_written;
}
