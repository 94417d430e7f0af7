/* Interns names as small numbers. The table only grows, so a number kept in a snapshot stays good. */
#pragma once

#include <stdint.h>

#include "base/memory.h"

/* Starts zeroed. */
typedef struct {
    LIST_OF(char *) texts; /* the name numbered n is at n - 1 */
    uint32_t *table;
    size_t table_size;
} Names;

/* Numbers count up from 1. */
uint32_t names_intern(Names *names, const char *text);

/* Returns 0 for a name that was never interned. */
uint32_t names_find(const Names *names, const char *text);

void names_free(Names *names);

static inline const char *names_text(const Names *names, uint32_t number) {
    return names->texts.items[number - 1];
}
