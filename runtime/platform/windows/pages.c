#include "platform/pages.h"

#include <windows.h>

#include <psapi.h> /* needs windows.h before it */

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
