/* Blocks come in size classes, each with a list of freed blocks. Lua passes a block's size back, so none has a header.
 * Under AddressSanitizer, freed blocks and the start of the unused end are poisoned. */
#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"

#ifndef __has_feature
#define __has_feature(feature) 0 /* NOLINT(bugprone-reserved-identifier): it is how clang tells */
#endif

#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#define POISON(block, size) ASAN_POISON_MEMORY_REGION(block, size)
#define UNPOISON(block, size) ASAN_UNPOISON_MEMORY_REGION(block, size)
enum {
    POISONING = 1
};
#else
#define POISON(block, size) ((void)(block), (void)(size))
#define UNPOISON(block, size) ((void)(block), (void)(size))
enum {
    POISONING = 0
};
#endif

enum {
    GRAIN = 16,
    SMALL_BITS = 9,
    SMALL_LIMIT = 1 << SMALL_BITS, /* up to here classes are a grain apart, then there are four to each doubling */
    SMALL_CLASSES = SMALL_LIMIT / GRAIN,
    CLASS_COUNT = SMALL_CLASSES + 4 * 32,
    VECTOR_ALIGNMENT = 64,
    GUARD_BYTES = 1 << 20, /* poisoning all of the unused end would take longer than most tests */
};

struct Arena {
    size_t capacity, top, allocated, held_back;
    size_t guarded; /* nothing beyond it has ever been poisoned */
    void *freed[CLASS_COUNT];
};

static int class_of(size_t size) {
    if (size <= SMALL_LIMIT)
        return (int)((size - 1) / GRAIN);
    int bits = 63 - __builtin_clzll(size - 1);
    int quarter = (int)((size - 1) >> (bits - 2)) & 3;
    return SMALL_CLASSES + (bits - SMALL_BITS) * 4 + quarter;
}

static size_t size_of_class(int size_class) {
    if (size_class < SMALL_CLASSES)
        return (size_t)(size_class + 1) * GRAIN;
    int bits = SMALL_BITS + (size_class - SMALL_CLASSES) / 4;
    int quarter = (size_class - SMALL_CLASSES) % 4;
    return (size_t)(5 + quarter) << (bits - 2);
}

static void move_guard(Arena *arena) {
    size_t wanted = arena->capacity - arena->top > GUARD_BYTES ? arena->top + GUARD_BYTES : arena->capacity;
    if (wanted > arena->guarded) {
        POISON((unsigned char *)arena + arena->guarded, wanted - arena->guarded);
        arena->guarded = wanted;
    }
}

static void *take_from_top(Arena *arena, size_t size, size_t alignment) {
    unsigned char *base = (unsigned char *)arena;
    size_t padding = -(uintptr_t)(base + arena->top) & (alignment - 1);
    if (size + padding + arena->held_back > arena->capacity - arena->top)
        return NULL;
    void *block = base + arena->top + padding;
    arena->top += padding + size;
    move_guard(arena);
    return block;
}

Arena *arena_lay_out(void *block, size_t capacity) {
    Arena *arena = block;
    *arena = (Arena){ .capacity = capacity, .top = sizeof *arena, .guarded = sizeof *arena };
    move_guard(arena);
    return arena;
}

size_t arena_vacate(Arena *arena) {
    UNPOISON(arena, arena->guarded);
    return arena->capacity;
}

void *arena_push(Arena *arena, size_t count, size_t size) {
    void *block = take_from_top(arena, count * size, VECTOR_ALIGNMENT);
    if (!block) {
        log_line("vesper: the arena is too small for its pools");
        abort();
    }
    UNPOISON(block, count * size);
    return memset(block, 0, count * size);
}

static void release(Arena *arena, void *block, size_t size) {
    int size_class = class_of(size);
    UNPOISON(block, sizeof block);
    *(void **)block = arena->freed[size_class];
    arena->freed[size_class] = block;
    POISON(block, size_of_class(size_class));
}

static void *take_freed(Arena *arena, int size_class) {
    void *block = arena->freed[size_class];
    if (block) {
        UNPOISON(block, sizeof block);
        arena->freed[size_class] = *(void **)block;
    }
    return block;
}

/* The last resort, since blocks are never joined again. Without it, a script that once filled the arena with large
 * strings would leave no room for any other size. */
static void *split_larger(Arena *arena, int size_class) {
    for (int larger = size_class + 1; larger < CLASS_COUNT; larger++) {
        unsigned char *block = take_freed(arena, larger);
        if (!block)
            continue;
        for (size_t used = size_of_class(size_class); used < size_of_class(larger);) {
            size_t piece = size_of_class(class_of(size_of_class(larger) - used + 1) - 1); /* the largest that fits */
            release(arena, block + used, piece);
            used += piece;
        }
        return block;
    }
    return NULL;
}

static void *allocate(Arena *arena, size_t size) {
    int size_class = class_of(size);
    void *block = take_freed(arena, size_class);
    if (!block)
        block = take_from_top(arena, size_of_class(size_class), GRAIN);
    if (!block)
        block = split_larger(arena, size_class);

    if (block) {
        UNPOISON(block, size);
        arena->allocated += size;
    }
    return block;
}

void *arena_resize(Arena *arena, void *block, size_t old_size, size_t new_size) {
    if (new_size > arena->capacity)
        return NULL;
    if (block && new_size > 0 && class_of(old_size) == class_of(new_size)) {
        UNPOISON(block, new_size);
        return block;
    }

    void *moved = NULL;
    if (new_size > 0) {
        moved = allocate(arena, new_size);
        if (!moved)
            return NULL;
    }
    if (block) {
        if (moved)
            memcpy(moved, block, old_size < new_size ? old_size : new_size);
        release(arena, block, old_size);
    }
    return moved;
}

void arena_hold_back(Arena *arena, size_t bytes) {
    arena->held_back = bytes;
}

size_t arena_used(const Arena *arena) {
    return arena->top;
}

size_t arena_take_allocated(Arena *arena) {
    size_t allocated = arena->allocated;
    arena->allocated = 0;
    return allocated;
}

/* Copying needs the used part unpoisoned; this puts the poison back. */
static void poison_freed_blocks(Arena *arena) {
    if (!POISONING)
        return;
    for (int size_class = 0; size_class < CLASS_COUNT; size_class++) {
        for (void *block = arena->freed[size_class]; block;) {
            void *next = *(void **)block;
            POISON(block, size_of_class(size_class));
            block = next;
        }
    }
}

void arena_snapshot(Arena *arena, ArenaSnapshot *snapshot) {
    snapshot->bytes = memory_reserve(snapshot->bytes, &snapshot->capacity, arena->top, 1);
    snapshot->size = arena->top;
    UNPOISON(arena, arena->top);
    memcpy(snapshot->bytes, arena, arena->top);
    poison_freed_blocks(arena);
}

void arena_restore(Arena *arena, const ArenaSnapshot *snapshot) {
    size_t guarded = arena->guarded;
    POISON(arena + 1, arena->top - sizeof *arena);
    UNPOISON(arena, snapshot->size);
    memcpy(arena, snapshot->bytes, snapshot->size);
    arena->guarded = guarded;
    poison_freed_blocks(arena);
}

void arena_snapshot_free(ArenaSnapshot *snapshot) {
    free(snapshot->bytes);
    *snapshot = (ArenaSnapshot){ 0 };
}
