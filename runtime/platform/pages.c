#include "platform/pages.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

void pages_prefer_large(void *block, size_t size) {
    size_t skipped = -(uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    if (size > skipped)
        madvise((char *)block + skipped, size - skipped, MADV_HUGEPAGE);
}
