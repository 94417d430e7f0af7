/* The process's memory as the operating system sees it. The hints change nothing but speed. */
#pragma once

#include <stddef.h>

#include "base/arena.h"

/* Its pages are only backed by memory once they are used. Being refused them ends the process. */
Arena *pages_create_arena(size_t capacity);
void pages_destroy_arena(Arena *arena);

/* For a large block that is read all over. Where the system has no large pages to give, nothing happens. */
void pages_prefer_large(void *block, size_t size);

/* Has large blocks go back to the system when they are freed. Left alone, glibc learns to keep them. */
void pages_return_large_blocks(void);

/* The most bytes that the process has had resident. */
size_t pages_peak_resident(void);
