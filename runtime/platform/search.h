/* Finds bytes among bytes in linear time. That matters since scripts choose both, and the watchdog cannot stop C. */
#pragma once

#include <stddef.h>

/* The first place, or NULL. */
const char *search_bytes(const char *subject, size_t subject_size, const char *wanted, size_t wanted_size);
