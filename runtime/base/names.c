#include "base/names.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

static uint32_t *place_of(const Names *names, const char *text) {
    for (size_t place = hash_bytes(0, text, strlen(text));; place++) {
        uint32_t *number = &names->table[place & (names->table_size - 1)];
        if (*number == 0 || strcmp(names_text(names, *number), text) == 0)
            return number;
    }
}

static void grow_table(Names *names) {
    free(names->table);
    names->table_size = names->table_size ? 2 * names->table_size : 64;
    names->table = memory_zeroed(names->table_size, sizeof *names->table);
    for (uint32_t number = 1; number <= names->texts.count; number++)
        *place_of(names, names_text(names, number)) = number;
}

uint32_t names_find(const Names *names, const char *text) {
    return names->table ? *place_of(names, text) : 0;
}

uint32_t names_intern(Names *names, const char *text) {
    if (2 * names->texts.count >= names->table_size)
        grow_table(names);
    uint32_t *number = place_of(names, text);
    if (*number == 0) {
        *LIST_ADD(names->texts) = memory_copy_text(text);
        *number = (uint32_t)names->texts.count;
    }
    return *number;
}

void names_free(Names *names) {
    for (size_t i = 0; i < names->texts.count; i++)
        free(names->texts.items[i]);
    free(names->texts.items);
    free(names->table);
    *names = (Names){ 0 };
}
