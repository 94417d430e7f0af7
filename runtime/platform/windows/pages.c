#include "platform/pages.h"

#include <windows.h>

#include <psapi.h> /* needs windows.h before it */

#include "base/memory.h"

Arena *pages_create_arena(size_t capacity) {
    void *block = VirtualAlloc(NULL, capacity, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    return arena_lay_out(memory_require(block), capacity);
}

void pages_destroy_arena(Arena *arena) {
    arena_vacate(arena);
    VirtualFree(arena, 0, MEM_RELEASE);
}

/* Windows gives large pages only to programs with a privilege that players lack. */
void pages_prefer_large(void *block, size_t size) {
    (void)block;
    (void)size;
}

/* Its heap does so by itself. */
void pages_return_large_blocks(void) {
}

size_t pages_peak_resident(void) {
    PROCESS_MEMORY_COUNTERS counters = { 0 };
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}
