#include "render/json_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "platform/vfs.h"

json_t *json_file_read(const char *path, Problem *problem) {
    Bytes file;
    if (!vfs_read(path, &file, problem))
        return NULL;

    const char *text = (const char *)file.data;
    size_t skipped = strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    json_error_t error;
    json_t *root = json_loadb(text + skipped, file.size - skipped, 0, &error);
    free(file.data);
    if (json_is_object(root))
        return root;

    if (root)
        problem_set(problem, "is not a JSON object");
    else
        problem_set(problem, "is not valid JSON: line %d: %s", error.line, error.text);
    json_decref(root);
    return NULL;
}

float json_field_number(const json_t *object, const char *key) {
    return (float)fmin(fmax(json_number_value(json_object_get(object, key)), -1e6), 1e6);
}

int json_field_int(const json_t *object, const char *key) {
    return (int)json_field_number(object, key);
}

const char *json_field_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}
