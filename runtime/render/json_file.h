/* Reads the JSON files that art tools write. A missing or mistyped field reads as zero or as the empty string. */
#pragma once

#include <jansson.h>

#include "base/log.h"

/* Returns an object, or NULL with a problem. */
json_t *json_file_read(const char *path, Problem *problem);

/* Limited to a million either way, so that sums and products of a few cannot overflow. */
float json_field_number(const json_t *object, const char *key);
int json_field_int(const json_t *object, const char *key);
const char *json_field_text(const json_t *object, const char *key);
