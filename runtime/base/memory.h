/* Heap memory for what lives outside a run. Sizes are checked by the callers, so running out ends the process. */
#pragma once

#include <stddef.h>

#include "base/log.h"

typedef struct {
    unsigned char *data; /* followed by a zero byte, so that text can be read as a string */
    size_t size;
} Bytes;

/* Returns the block, and ends the process if it is NULL. */
void *memory_require(void *block);

void *memory_zeroed(size_t count, size_t size);
char *memory_copy_text(const char *text);
char *memory_format(const char *format, ...) PRINTF_LIKE(1);

/* Returns `items`, moved if need be so that it has room for `wanted` of them. New room is not cleared. */
void *memory_reserve(void *items, size_t *capacity, size_t wanted, size_t size);

/* For a struct with `items`, `count` and `capacity`: makes room for one more and gives its address. */
#define LIST_ADD(list)                                                                                                 \
    ((list).items = memory_reserve((list).items, &(list).capacity, (list).count + 1, sizeof *(list).items),            \
     &(list).items[(list).count++])

#define LIST_OF(Type)                                                                                                  \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }
