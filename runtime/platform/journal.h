/* The text of the newest run's recording, kept where a crash handler can reach it. It only grows. Another thread copies
 * what is new to a file once a second, for the ends that no handler sees, so no frame waits for the disk. */
#pragma once

#include "base/memory.h"

/* Starts afresh. With no path it is only kept in memory. */
void journal_begin(const char *path, const char *first_line);

/* Once it is full, after about nine hours of play, the rest is left out. */
void journal_add(const char *text, size_t size);

/* Brings the file up to date, and writes no more to it. What is in memory stays. */
void journal_close_file(void);

/* Safe in a signal handler. */
Bytes journal_contents(void);
