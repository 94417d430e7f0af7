/* Replaces `pairs` and `next` with forms whose order is the same in every process: false, true, numbers upward, then
 * strings by their bytes. Any other key has no such order, and is an error. */
#include <stdlib.h>
#include <string.h>

#include "script/bindings.h"

typedef struct {
    int type;
    bool is_integer;
    lua_Integer integer; /* also a boolean's value */
    lua_Number number;
    const char *text;
    size_t length;
    lua_Integer place; /* in the list that keeps the key alive */
} Key;

static Key key_at(lua_State *L, int index) {
    Key key = { .type = lua_type(L, index) };
    if (key.type == LUA_TSTRING) {
        key.text = lua_tolstring(L, index, &key.length);
    } else if (key.type == LUA_TNUMBER) {
        key.is_integer = lua_isinteger(L, index);
        key.integer = lua_tointeger(L, index);
        key.number = lua_tonumber(L, index);
    } else if (key.type == LUA_TBOOLEAN) {
        key.is_integer = true;
        key.integer = lua_toboolean(L, index);
    } else {
        luaL_error(L, "a table with a %s as a key has no fixed order; use its .id as the key instead",
                   luaL_typename(L, index));
    }
    return key;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_keys(const void *first, const void *second) {
    const Key *a = first;
    const Key *b = second;
    if (a->type != b->type)
        return COMPARE(a->type, b->type);
    if (a->type == LUA_TSTRING) {
        int order = memcmp(a->text, b->text, a->length < b->length ? a->length : b->length);
        return order ? order : COMPARE(a->length, b->length);
    }
    if (a->is_integer && b->is_integer)
        return COMPARE(a->integer, b->integer);
    return a->number != b->number ? COMPARE(a->number, b->number) : COMPARE(b->is_integer, a->is_integer);
}

/* One step reads every key, so `pairs` is the way to walk a whole table. */
static int ordered_next(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 2);
    Key after = lua_isnil(L, 2) ? (Key){ .type = LUA_TNIL } : key_at(L, 2);
    Key least = { .type = LUA_NUMTYPES };

    lua_pushnil(L); /* 3: the least key so far */
    lua_pushnil(L);
    while (lua_next(L, 1)) {
        lua_pop(L, 1);
        Key key = key_at(L, -1);
        if (compare_keys(&key, &after) > 0 && compare_keys(&key, &least) < 0) {
            least = key;
            lua_copy(L, -1, 3);
        }
    }
    if (lua_isnil(L, 3))
        return 1;
    lua_pushvalue(L, 3);
    lua_rawget(L, 1);
    return 2;
}

enum {
    WALK_TABLE = 1,
    WALK_KEY_LIST,
    WALK_SORTED_KEYS,
    WALK_PLACE,
};

/* Keys that were removed during the walk are skipped. */
static int walk(lua_State *L) {
    const Key *keys = lua_touserdata(L, lua_upvalueindex(WALK_SORTED_KEYS));
    lua_Integer count = (lua_Integer)lua_rawlen(L, lua_upvalueindex(WALK_KEY_LIST));
    for (lua_Integer place = lua_tointeger(L, lua_upvalueindex(WALK_PLACE)); place < count; place++) {
        lua_rawgeti(L, lua_upvalueindex(WALK_KEY_LIST), keys[place].place);
        lua_pushvalue(L, -1);
        if (lua_rawget(L, lua_upvalueindex(WALK_TABLE)) != LUA_TNIL) {
            lua_pushinteger(L, place + 1);
            lua_replace(L, lua_upvalueindex(WALK_PLACE));
            return 2;
        }
        lua_pop(L, 2);
    }
    return 0;
}

static int ordered_pairs(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 1);
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_insert(L, 1);
        lua_call(L, 1, 3);
        return 3;
    }

    lua_newtable(L);
    lua_Integer count = 0;
    lua_pushnil(L);
    while (lua_next(L, WALK_TABLE)) {
        lua_copy(L, -2, -1);
        lua_rawseti(L, WALK_KEY_LIST, ++count);
    }

    Key *keys = lua_newuserdatauv(L, (size_t)count * sizeof *keys, 0);
    for (lua_Integer place = 1; place <= count; place++) {
        lua_rawgeti(L, WALK_KEY_LIST, place);
        keys[place - 1] = key_at(L, -1);
        keys[place - 1].place = place;
        lua_pop(L, 1);
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);

    lua_pushinteger(L, 0);
    lua_pushcclosure(L, walk, WALK_PLACE);
    return 1;
}

void lib_order_open(lua_State *L) {
    /* Lua's own `next` is kept for the shared scripts, where the order cannot matter. */
    lua_getglobal(L, "next");
    lua_CFunction unordered_next = lua_tocfunction(L, -1);
    lua_pop(L, 1);
    vm_add_native(L, "order", (luaL_Reg[]){ { "unordered_next", unordered_next }, { 0 } });

    lua_register(L, "next", ordered_next);
    lua_register(L, "pairs", ordered_pairs);
}
