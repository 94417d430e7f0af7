#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"

void *memory_require(void *block) {
    if (!block) {
        log_line("vesper: out of memory");
        abort();
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return memory_require(calloc(count ? count : 1, size));
}

char *memory_copy_text(const char *text) {
    return memory_format("%s", text);
}

char *memory_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *text = memory_zeroed(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void *memory_reserve(void *items, size_t *capacity, size_t wanted, size_t size) {
    if (wanted <= *capacity)
        return items;
    *capacity = wanted + wanted / 2 + 8;
    return memory_require(realloc(items, *capacity * size));
}
