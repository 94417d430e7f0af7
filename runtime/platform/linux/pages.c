#include "platform/pages.h"

#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/memory.h"

Arena *pages_create_arena(size_t capacity) {
    void *block = mmap(NULL, capacity, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return arena_lay_out(memory_require(block == MAP_FAILED ? NULL : block), capacity);
}

void pages_destroy_arena(Arena *arena) {
    munmap(arena, arena_vacate(arena));
}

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
