#include "platform/pages.h"

#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

void pages_prefer_large(void *block, size_t size) {
    size_t skipped = -(uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    if (size > skipped)
        madvise((char *)block + skipped, size - skipped, MADV_HUGEPAGE);
}

void pages_return_large_blocks(void) {
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 256 << 10);
#endif
}
