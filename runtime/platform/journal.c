#include "platform/journal.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    CAPACITY = 32 << 20, /* what is not used costs nothing */
    COPY_EVERY_MILLISECONDS = 1000,
};

/* Bytes are in place before `size` counts them, so neither the thread nor a handler needs a lock. */
static struct {
    unsigned char *text;
    atomic_size_t size;
    bool is_full;
} kept;

static struct {
    char *path;
    size_t size;
    SDL_Thread *thread;
    SDL_sem *stop;
} file;

/* What fails to be written is tried again the next time. */
static void copy_to_file(void) {
    size_t size = atomic_load(&kept.size);
    SDL_RWops *stream = size > file.size ? SDL_RWFromFile(file.path, file.size ? "r+b" : "wb") : NULL;
    if (!stream)
        return;
    bool is_written = SDL_RWseek(stream, (Sint64)file.size, RW_SEEK_SET) >= 0 &&
                      SDL_RWwrite(stream, kept.text + file.size, size - file.size, 1) == 1;
    if (SDL_RWclose(stream) == 0 && is_written)
        file.size = size;
}

static int keep_copying(void *context) {
    (void)context;
    while (SDL_SemWaitTimeout(file.stop, COPY_EVERY_MILLISECONDS) == SDL_MUTEX_TIMEDOUT)
        copy_to_file();
    copy_to_file();
    return 0;
}

void journal_begin(const char *path, const char *first_line) {
    journal_close_file();
    if (!kept.text)
        kept.text = memory_zeroed(CAPACITY, 1);
    atomic_store(&kept.size, 0);
    kept.is_full = false;
    journal_add(first_line, strlen(first_line));
    if (!path)
        return;

    file.path = memory_copy_text(path);
    file.size = 0;
    copy_to_file(); /* at once, since starting the run may be what crashes */
    file.stop = SDL_CreateSemaphore(0);
    file.thread = file.stop ? SDL_CreateThread(keep_copying, "journal", NULL) : NULL;
}

void journal_add(const char *text, size_t size) {
    size_t used = atomic_load(&kept.size);
    kept.is_full = kept.is_full || size > CAPACITY - used;
    if (!kept.text || kept.is_full)
        return;
    memcpy(kept.text + used, text, size);
    atomic_store(&kept.size, used + size);
}

void journal_close_file(void) {
    if (file.thread) {
        SDL_SemPost(file.stop);
        SDL_WaitThread(file.thread, NULL);
    }
    if (file.stop)
        SDL_DestroySemaphore(file.stop);
    free(file.path);
    memset(&file, 0, sizeof file);
}

Bytes journal_contents(void) {
    return (Bytes){ kept.text, atomic_load(&kept.size) };
}
