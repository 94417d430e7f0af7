#include "platform/pages.h"

#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>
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

size_t pages_peak_resident(void) {
    struct rusage usage = { 0 };
    getrusage(RUSAGE_SELF, &usage);
    return (size_t)usage.ru_maxrss * 1024;
}
