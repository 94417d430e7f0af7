/* Lines of any length from a stream. */
#pragma once

#include <stdio.h>

/* Waits for a whole line, and gives it without its end. NULL if the stream ends first. The caller frees it. */
char *lines_read(FILE *stream);
