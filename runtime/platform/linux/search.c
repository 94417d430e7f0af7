#include "platform/search.h"

#include <string.h>

const char *search_bytes(const char *subject, size_t subject_size, const char *wanted, size_t wanted_size) {
    return memmem(subject, subject_size, wanted, wanted_size);
}
