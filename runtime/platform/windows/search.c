/* Knuth, Morris and Pratt's search, since Windows has no `memmem`. */
#include "platform/search.h"

#include <stdlib.h>

#include "base/memory.h"

/* How much of `wanted` matches after one more byte. `borders[n]` is how much still does when a match of n breaks. */
static size_t extend(const char *wanted, const size_t *borders, size_t matched, char next) {
    while (matched > 0 && wanted[matched] != next)
        matched = borders[matched];
    return wanted[matched] == next ? matched + 1 : 0;
}

const char *search_bytes(const char *subject, size_t subject_size, const char *wanted, size_t wanted_size) {
    if (wanted_size > subject_size)
        return NULL;
    size_t *borders = memory_zeroed(wanted_size, sizeof *borders);
    for (size_t length = 2; length < wanted_size; length++)
        borders[length] = extend(wanted, borders, borders[length - 1], wanted[length - 1]);

    size_t matched = 0;
    size_t end = 0;
    while (matched < wanted_size && end < subject_size)
        matched = extend(wanted, borders, matched, subject[end++]);
    free(borders);
    return matched == wanted_size ? subject + end - wanted_size : NULL;
}
