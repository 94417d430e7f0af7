/* Changes an input that is JSON value by value, so that it gets past the parser and reaches the code behind it. Any
 * other input, and now and then one that is JSON, is left to libFuzzer's own mutations. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/random.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t size_limit);

enum {
    RAW_ONE_IN = 8,
    MOST_CHANGES = 3,
    TEXT_LIMIT = 256,
};

static const char ODD_VALUES[] =
    "[null, true, false, 0, 1, -1, 2, 7, 64, 99, 127, 128, -128, 255, 1024, 4096, 65536, 999999, 1000000000,"
    " 2147483647, 2147483648, -2147483648, 4294967295, 9223372036854775807, -9223372036854775808, 0.5, -0.5, 1e-300,"
    " 1e30, -1e30, 1e308, \"\", \"x\", \"1\", \"a\\u0000b\", \"%s{count}\", \"\\ud55c\\uae00\", \"../..\", [], {},"
    " [[]], [{}], [0], [\"x\"], {\"x\": 1}, {\"x\": {}}]";

/* Where a value is held: under a key of an object, or else at an index of an array. */
typedef struct {
    json_t *holder;
    const char *key;
    size_t index;
} Place;

typedef LIST_OF(Place) Places;

static size_t below(Random *random, size_t limit) {
    return (size_t)(random_next(random) % limit);
}

/* Of a long array only a few items are taken, or a map's tiles would draw nearly every change. */
static void gather(Places *places, json_t *holder, Random *random) {
    for (void *next = json_object_iter(holder); next; next = json_object_iter_next(holder, next)) {
        *LIST_ADD(*places) = (Place){ holder, json_object_iter_key(next) };
        gather(places, json_object_iter_value(next), random);
    }
    size_t count = json_array_size(holder);
    for (size_t i = 0; i < count && i < MOST_CHANGES; i++) {
        size_t index = count > MOST_CHANGES ? below(random, count) : i;
        *LIST_ADD(*places) = (Place){ holder, NULL, index };
        gather(places, json_array_get(holder, index), random);
    }
}

static json_t *value_at(Place place) {
    return place.key ? json_object_get(place.holder, place.key) : json_array_get(place.holder, place.index);
}

static void put(Place place, json_t *value) {
    if (place.key)
        json_object_set_new(place.holder, place.key, value);
    else
        json_array_set_new(place.holder, place.index, value);
}

static json_t *odd_value(Random *random) {
    static json_t *values;
    if (!values)
        values = json_loads(ODD_VALUES, JSON_ALLOW_NUL, NULL);
    return json_deep_copy(json_array_get(values, below(random, json_array_size(values))));
}

/* A value of the same type, or NULL. */
static json_t *varied(const json_t *value, Random *random) {
    if (json_is_boolean(value))
        return json_boolean(json_is_false(value));
    if (json_is_real(value))
        return json_real(json_real_value(value) * ((double)below(random, 81) / 10 - 4));
    if (json_is_integer(value))
        return json_integer((json_int_t)((uint64_t)json_integer_value(value) ^ 1ULL << below(random, 33)));
    if (!json_is_string(value) || json_string_length(value) >= TEXT_LIMIT)
        return NULL;

    char text[TEXT_LIMIT] = { 0 };
    memcpy(text, json_string_value(value), json_string_length(value));
    return json_stringn(text, LLVMFuzzerMutate((uint8_t *)text, json_string_length(value), sizeof text));
}

static void change(json_t *root, Random *random) {
    Places places = { 0 };
    gather(&places, root, random);
    if (places.count == 0)
        return;
    Place place = places.items[below(random, places.count)];
    Place other = places.items[below(random, places.count)];
    free(places.items);

    size_t choice = below(random, 10);
    if (choice == 0 && place.key)
        json_object_del(place.holder, place.key);
    else if (choice == 0)
        json_array_remove(place.holder, place.index);
    else if (choice == 1 && place.key)
        json_object_set_new(place.holder, other.key ? other.key : "x", json_deep_copy(value_at(other)));
    else if (choice == 1)
        json_array_append_new(place.holder, json_deep_copy(value_at(place)));
    else if (choice == 2)
        put(place, json_deep_copy(value_at(other)));
    else if (choice <= 6)
        put(place, odd_value(random));
    else
        put(place, varied(value_at(place), random));
}

/* A journal is the items of an array, a line each, with no brackets round them. */
static json_t *parse(const uint8_t *data, size_t size, bool *is_journal) {
    json_t *root = json_loadb((const char *)data, size, JSON_ALLOW_NUL, NULL);
    *is_journal = !root;
    if (root || size == 0 || data[0] != '{')
        return root;
    char *text = memory_format("[%.*s]", (int)size, (const char *)data);
    root = json_loads(text, JSON_ALLOW_NUL, NULL);
    free(text);
    return root;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t size_limit, unsigned seed) {
    Random random = { seed };
    bool is_journal = false;
    json_t *root = below(&random, RAW_ONE_IN) ? parse(data, size, &is_journal) : NULL;
    for (size_t left = 1 + below(&random, MOST_CHANGES); root && left > 0; left--)
        change(root, &random);
    char *text = root ? json_dumps(root, JSON_COMPACT) : NULL;
    json_decref(root);

    size_t length = text ? strlen(text) : 0;
    if (text && is_journal) {
        memmove(text, text + 1, --length);
        text[length - 1] = '\n';
    }
    bool fits = text && length <= size_limit;
    if (fits)
        memcpy(data, text, length); /* NOLINT(bugprone-not-null-terminated-result): inputs have lengths */
    free(text);
    return fits ? length : LLVMFuzzerMutate(data, size, size_limit);
}
