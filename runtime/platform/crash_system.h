/* What crash.c needs of each operating system. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    CRASH_LOG,
    CRASH_JOURNAL,
    CRASH_TERMINAL,
} CrashOutput;

/* They last for as long as the process does. */
typedef struct {
    char *folder, *log, *journal;
} CrashPaths;

/* Has every fatal fault call `crash_report` before the process ends as it would have. */
void crash_system_watch(const CrashPaths *paths);

/* Adds to the end, making the folder and the file if need be. It neither allocates nor locks. */
bool crash_system_write(CrashOutput output, const void *data, size_t size);
