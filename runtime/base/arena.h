/* One block of memory that never moves and holds its own allocator, so that a copy of its used part is a complete
 * snapshot of everything in it: pools, a Lua state, suspended coroutines. */
#pragma once

#include <stddef.h>

typedef struct Arena Arena;

typedef struct {
    unsigned char *bytes;
    size_t size, capacity;
} ArenaSnapshot;

/* The arena lies at the start of the block, which pages_create_arena gets from the system. */
Arena *arena_lay_out(void *block, size_t capacity);

/* Call before the block is given back. Returns its size. */
size_t arena_vacate(Arena *arena);

/* Zeroed, aligned for vectors, and kept until the arena ends. Aborts when full: it is for sizes known at the start. */
void *arena_push(Arena *arena, size_t count, size_t size);

/* Allocates, resizes or frees, with the contract of a Lua allocator. Returns NULL when the arena is full. */
void *arena_resize(Arena *arena, void *block, size_t old_size, size_t new_size);

/* Until it is called again with 0, nothing is handed out from this many bytes at the end. */
void arena_hold_back(Arena *arena, size_t bytes);

size_t arena_used(const Arena *arena);

/* The bytes handed out by arena_resize since the last call. */
size_t arena_take_allocated(Arena *arena);

/* A snapshot starts zeroed, reuses its buffer, and can only be restored into the arena that it was taken from. */
void arena_snapshot(Arena *arena, ArenaSnapshot *snapshot);
void arena_restore(Arena *arena, const ArenaSnapshot *snapshot);
void arena_snapshot_free(ArenaSnapshot *snapshot);
