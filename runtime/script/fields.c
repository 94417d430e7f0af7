#include "script/fields.h"

#include <string.h>

const Field LOOK_FIELDS[] = {
    FIELD("clip", BITS, Look, clip),
    FIELD("tint", BITS, Look, tint),
    FIELD("scale", NUMBER, Look, scale, WITHIN(0, 64)),
    FIELD("light", NUMBER, Look, light, WITHIN(0, 256)),
    FIELD("glow", BITS, Look, glow),
    FIELD("additive", FLAG, Look, additive),
    { 0 },
};

const Field HIT_FIELDS[] = {
    FIELD("damage", NUMBER, Hit, damage, WITHIN(0, 1e9f)),
    FIELD("source", INDEX, Hit, source, .high = SOURCE_LIMIT),
    FIELD("critical_chance", NUMBER, Hit, critical_chance, WITHIN(0, 1)),
    FIELD("critical_factor", NUMBER, Hit, critical_factor, WITHIN(0, 1000)),
    FIELD("knockback", NUMBER, Hit, knockback, WITHIN(-1000, 1000)),
    FIELD("status_kind", INDEX, Hit, status, .high = STATUS_KIND_LIMIT),
    FIELD("status_seconds", SECONDS, Hit, status_ticks),
    FIELD("status_power", NUMBER, Hit, status_power, WITHIN(0, 1e9f)),
    FIELD("spark_clip", BITS, Hit, spark_clip),
    FIELD("quiet", FLAG, Hit, quiet),
    { 0 },
};

static const char *const FORMS[] = { "circle", "arc", "line", NULL };

const Field FORM_FIELDS[] = {
    FIELD("shape", CHOICE, ShotRules, form, .choices = FORMS),
    FIELD("radius", NUMBER, ShotRules, radius, WITHIN(0, 1e5f)),
    FIELD("length", NUMBER, ShotRules, length, WITHIN(0, 1e5f)),
    FIELD("arc", NUMBER, ShotRules, degrees, WITHIN(0, 360)),
    FIELD("width", NUMBER, ShotRules, width, WITHIN(0, 1e5f)),
    { 0 },
};

static uint32_t count_of(double number) {
    if (number >= FOREVER)
        return FOREVER;
    return number > 0 ? (uint32_t)number : 0;
}

/* Any time at all is at least one tick. */
static uint32_t ticks_of(double seconds) {
    return seconds > 0 ? count_of(fmax(seconds * TICKS_PER_SECOND + 0.5, 1)) : 0;
}

uint32_t check_ticks(lua_State *L, int argument) {
    return ticks_of(luaL_checknumber(L, argument));
}

static double read_number(lua_State *L, const Field *field) {
    if (lua_type(L, -1) != LUA_TNUMBER || isnan(lua_tonumber(L, -1)))
        luaL_error(L, "%s must be a number", field->name);
    return lua_tonumber(L, -1);
}

static float read_within(lua_State *L, const Field *field) {
    return (float)fmin(fmax(read_number(L, field), field->low), field->high);
}

static uint32_t read_choice(lua_State *L, const Field *field) {
    const char *name = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "";
    for (uint32_t choice = 0; field->choices[choice]; choice++) {
        if (strcmp(field->choices[choice], name) == 0)
            return choice;
    }
    return (uint32_t)luaL_error(L, "%s cannot be '%s'", field->name, name);
}

static void read_value(lua_State *L, const Field *field, void *place) {
    switch (field->type) {
    case FIELD_NUMBER:
        *(float *)place = read_within(L, field);
        break;
    case FIELD_SPEED:
        *(float *)place = read_within(L, field) / TICKS_PER_SECOND;
        break;
    case FIELD_ACCELERATION:
        *(float *)place = read_within(L, field) / (TICKS_PER_SECOND * TICKS_PER_SECOND);
        break;
    case FIELD_SECONDS:
        *(uint32_t *)place = ticks_of(read_number(L, field));
        break;
    case FIELD_INDEX:
        if (read_number(L, field) >= field->high)
            luaL_error(L, "%s is out of range", field->name);
        /* fall through */
    case FIELD_COUNT:
    case FIELD_BITS:
        *(uint32_t *)place = count_of(read_number(L, field));
        break;
    case FIELD_FLAG:
        *(bool *)place = lua_toboolean(L, -1);
        break;
    case FIELD_CHOICE:
        *(uint32_t *)place = read_choice(L, field);
        break;
    default:
        fields_read(L, -1, field->fields, place);
    }
}

void fields_read(lua_State *L, int table, const Field *fields, void *values) {
    table = lua_absindex(L, table);
    luaL_checktype(L, table, LUA_TTABLE);
    for (const Field *field = fields; field->type != FIELD_END; field++) {
        void *place = (char *)values + field->offset;
        if (field->type == FIELD_GROUP) {
            fields_read(L, table, field->fields, place);
            continue;
        }
        if (lua_getfield(L, table, field->name) != LUA_TNIL)
            read_value(L, field, place);
        lua_pop(L, 1);
    }
}
