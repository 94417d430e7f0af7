#include "platform/program.h"

#include <stdlib.h>

#include "base/memory.h"

/* Arguments, paths and streams are all plain bytes here, and pass through as they are. */
void program_start(int *argument_count, char ***arguments) {
    (void)argument_count;
    (void)arguments;
}

char *program_path(void) {
    char *path = realpath("/proc/self/exe", NULL);
    return path ? path : memory_copy_text("");
}
