/* Fills a struct from a Lua table by a list of fields, turning scripts' seconds into ticks. A field that the table
 * lacks keeps its value, and no number gets through that the simulation could not take. */
#pragma once

#include <stddef.h>

#include "script/bindings.h"

typedef enum {
    FIELD_END,
    FIELD_NUMBER,       /* float, within low and high */
    FIELD_SPEED,        /* float, given per second */
    FIELD_ACCELERATION, /* float, given per second squared */
    FIELD_SECONDS,      /* uint32_t ticks; infinity is FOREVER */
    FIELD_COUNT,        /* uint32_t; infinity is FOREVER */
    FIELD_INDEX,        /* uint32_t below `high`; anything else is an error */
    FIELD_BITS,         /* uint32_t as it is: a colour, or an asset's number */
    FIELD_FLAG,         /* bool */
    FIELD_CHOICE,       /* uint32_t place in `choices` */
    FIELD_GROUP,        /* a struct whose own fields stand in the same table */
    FIELD_TABLE,        /* a struct whose own fields stand in a table of this name */
} FieldType;

typedef struct Field {
    const char *name;
    FieldType type;
    size_t offset;
    float low, high;
    const char *const *choices;
    const struct Field *fields;
} Field;

#define FIELD(key, kind, Struct, member, ...)                                                                          \
    { .name = key, .type = FIELD_##kind, .offset = offsetof(Struct, member), __VA_ARGS__ }
#define WITHIN(least, most) .low = (least), .high = (most)

extern const char *const MOVEMENT_NAMES[];
extern const Field LOOK_FIELDS[];
extern const Field HIT_FIELDS[];
extern const Field FORM_FIELDS[]; /* the part of ShotRules that gives a shape */

void fields_read(lua_State *L, int table, const Field *fields, void *values);
uint32_t check_ticks(lua_State *L, int argument);
