/* native.json. A table with a first element is an array, and so is an empty one that was marked by `array`. */
#include <stdlib.h>

#include "platform/late_save.h"
#include "script/bindings.h"

static const char ARRAY_TYPE[] = "vesper.array";
static const char SAVE_TYPE[] = "vesper.save";

enum {
    DEPTH_LIMIT = 64
};

void push_json(lua_State *L, const json_t *value) {
    luaL_checkstack(L, 3, "JSON is nested too deeply");
    if (json_is_string(value)) {
        lua_pushlstring(L, json_string_value(value), json_string_length(value));
    } else if (json_is_integer(value)) {
        lua_pushinteger(L, json_integer_value(value));
    } else if (json_is_real(value)) {
        lua_pushnumber(L, json_real_value(value));
    } else if (json_is_boolean(value)) {
        lua_pushboolean(L, json_is_true(value));
    } else if (json_is_array(value)) {
        lua_createtable(L, (int)json_array_size(value), 0);
        luaL_setmetatable(L, ARRAY_TYPE);
        for (size_t i = 0; i < json_array_size(value); i++) {
            push_json(L, json_array_get(value, i));
            lua_rawseti(L, -2, (lua_Integer)i + 1);
        }
    } else if (json_is_object(value)) {
        json_t *object = (json_t *)value;
        lua_newtable(L);
        for (void *next = json_object_iter(object); next; next = json_object_iter_next(object, next)) {
            push_json(L, json_object_iter_value(next));
            lua_setfield(L, -2, json_object_iter_key(next));
        }
    } else {
        lua_pushnil(L);
    }
}

static json_t *json_of(lua_State *L, int depth);

static bool is_array(lua_State *L) {
    if (lua_rawlen(L, -1) > 0)
        return true;
    if (!lua_getmetatable(L, -1))
        return false;
    luaL_getmetatable(L, ARRAY_TYPE);
    bool is_marked = lua_rawequal(L, -1, -2);
    lua_pop(L, 2);
    return is_marked;
}

static size_t count_keys(lua_State *L) {
    size_t count = 0;
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
        count++;
    return count;
}

static json_t *json_of_table(lua_State *L, int depth) {
    bool is_list = is_array(L);
    json_t *result = is_list ? json_array() : json_object();
    int top = lua_gettop(L);
    bool is_good = true;
    if (is_list) {
        for (lua_Integer i = 1; is_good && lua_rawgeti(L, top, i) != LUA_TNIL; i++) {
            is_good = json_array_append_new(result, json_of(L, depth + 1)) == 0;
            lua_pop(L, 1);
        }
        lua_settop(L, top);
        is_good = is_good && json_array_size(result) == count_keys(L); /* a name or a gap would be lost */
    } else {
        for (lua_pushnil(L); is_good && lua_next(L, top); lua_pop(L, 1)) {
            const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : NULL;
            is_good = json_object_set_new(result, key, json_of(L, depth + 1)) == 0;
        }
    }
    lua_settop(L, top);
    if (is_good)
        return result;
    json_decref(result);
    return NULL;
}

/* Converts the top of the stack. Never raises, so that nothing leaks: NULL means that it has no JSON form. */
static json_t *json_of(lua_State *L, int depth) {
    switch (lua_type(L, -1)) {
    case LUA_TBOOLEAN:
        return json_boolean(lua_toboolean(L, -1));
    case LUA_TNUMBER:
        return lua_isinteger(L, -1) ? json_integer(lua_tointeger(L, -1)) : json_real(lua_tonumber(L, -1));
    case LUA_TSTRING:
        return json_stringn(lua_tostring(L, -1), lua_rawlen(L, -1));
    case LUA_TTABLE:
        return depth < DEPTH_LIMIT && lua_checkstack(L, 4) ? json_of_table(L, depth) : NULL;
    default:
        return NULL;
    }
}

static int refuse_value(lua_State *L) {
    return luaL_error(L, "JSON holds only finite numbers, UTF-8 text, booleans, lists and tables with named keys");
}

/* encode(value [, "report" | "readable"]) -> text, with its keys sorted. Only a report's numbers are rounded. */
static int encode(lua_State *L) {
    static const char *const STYLES[] = { "compact", "readable", "report", NULL };
    static const size_t FLAGS[] = { JSON_COMPACT, JSON_INDENT(2), JSON_REAL_PRECISION(10) };
    size_t flags = FLAGS[luaL_checkoption(L, 2, "compact", STYLES)] | JSON_SORT_KEYS | JSON_ENCODE_ANY;
    lua_settop(L, 1);
    json_t *value = json_of(L, 0);
    char *text = value ? json_dumps(value, flags) : NULL;
    json_decref(value);
    if (!text)
        return refuse_value(L);
    lua_pushstring(L, text);
    free(text);
    return 1;
}

/* decode(text) -> value | nil, reason */
static int decode(lua_State *L) {
    size_t length = 0;
    const char *text = luaL_checklstring(L, 1, &length);
    json_error_t error;
    json_t *value = json_loadb(text, length, JSON_ALLOW_NUL, &error);
    if (!value) {
        lua_pushnil(L);
        lua_pushfstring(L, "line %d: %s", error.line, error.text);
        return 2;
    }
    push_json(L, value);
    json_decref(value);
    return 1;
}

static int array(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 1);
    luaL_setmetatable(L, ARRAY_TYPE);
    return 1;
}

/* finish_saving(save) -> true | nil, reason */
static int finish_saving(lua_State *L) {
    LateSave **save = luaL_checkudata(L, 1, SAVE_TYPE);
    if (!*save)
        return 0;
    Problem problem;
    bool is_written = late_save_finish(*save, &problem);
    *save = NULL;
    return push_outcome(L, is_written, &problem);
}

static int is_saved(lua_State *L) {
    LateSave **save = luaL_checkudata(L, 1, SAVE_TYPE);
    lua_pushboolean(L, !*save || late_save_is_done(*save));
    return 1;
}

/* start_saving(path, backup_path, value) -> save */
static int start_saving(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    const char *backup_path = luaL_checkstring(L, 2);
    LateSave **save = lua_newuserdatauv(L, sizeof(LateSave *), 0);
    *save = NULL;
    luaL_setmetatable(L, SAVE_TYPE);
    int result = lua_gettop(L);

    lua_pushvalue(L, 3);
    json_t *value = json_of(L, 0);
    if (!value)
        return refuse_value(L);
    *save = late_save_start(value, path, backup_path);
    lua_settop(L, result);
    return 1;
}

void bind_json_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "encode", encode },
        { "decode", decode },
        { "array", array },
        { "start_saving", start_saving },
        { "is_saved", is_saved },
        { "finish_saving", finish_saving },
        { 0 },
    };
    luaL_newmetatable(L, ARRAY_TYPE);
    luaL_newmetatable(L, SAVE_TYPE);
    lua_pushcfunction(L, finish_saving);
    lua_setfield(L, -2, "__gc");
    lua_pop(L, 2);
    vm_add_native(L, "json", FUNCTIONS);
}
