/* A line of standard error that is written over and over, for progress. */
#pragma once

#include <stdbool.h>

/* Replaces the line; an empty text clears it. Returns false, and writes nothing, unless a terminal shows it. */
bool terminal_show_status(const char *text);
