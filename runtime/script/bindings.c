#include "script/bindings.h"

enum {
    COPY_DEPTH_LIMIT = 32
};

World *check_world(lua_State *L) {
    const Vm *run = vm_of(L)->world ? vm_of(L) : host_of(L)->run;
    if (!run) {
        luaL_error(L, "there is no run");
        __builtin_unreachable();
    }
    return run->world;
}

float check_float(lua_State *L, int argument) {
    lua_Number number = luaL_checknumber(L, argument);
    luaL_argcheck(L, !isnan(number), argument, "a number is expected, not NaN");
    return number > 1e6 ? 1e6f : number < -1e6 ? -1e6f : (float)number;
}

float optional_float(lua_State *L, int argument, float fallback) {
    return lua_isnoneornil(L, argument) ? fallback : check_float(L, argument);
}

Vec2 check_point(lua_State *L, int argument) {
    return (Vec2){ check_float(L, argument), check_float(L, argument + 1) };
}

uint32_t check_index(lua_State *L, int argument, size_t limit) {
    lua_Integer index = luaL_checkinteger(L, argument);
    luaL_argcheck(L, index >= 0 && (size_t)index < limit, argument, "out of range");
    return (uint32_t)index;
}

void set_integer_field(lua_State *L, const char *name, lua_Integer value) {
    lua_pushinteger(L, value);
    lua_setfield(L, -2, name);
}

void set_text_field(lua_State *L, const char *name, const char *value) {
    lua_pushstring(L, value);
    lua_setfield(L, -2, name);
}

int push_point(lua_State *L, Vec2 point) {
    lua_pushnumber(L, point.x);
    lua_pushnumber(L, point.y);
    return 2;
}

int push_handle(lua_State *L, Handle handle) {
    if (handle)
        lua_pushinteger(L, (lua_Integer)handle);
    else
        lua_pushnil(L);
    return 1;
}

int push_outcome(lua_State *L, bool is_done, const Problem *problem) {
    if (is_done) {
        lua_pushboolean(L, true);
        return 1;
    }
    lua_pushnil(L);
    lua_pushstring(L, problem->text);
    return 2;
}

static void copy_value(lua_State *to, lua_State *from, int index, int depth) {
    size_t length = 0;
    const char *text = NULL;
    switch (lua_type(from, index)) {
    case LUA_TNIL:
        lua_pushnil(to);
        return;
    case LUA_TBOOLEAN:
        lua_pushboolean(to, lua_toboolean(from, index));
        return;
    case LUA_TNUMBER:
        if (lua_isinteger(from, index))
            lua_pushinteger(to, lua_tointeger(from, index));
        else
            lua_pushnumber(to, lua_tonumber(from, index));
        return;
    case LUA_TSTRING:
        text = lua_tolstring(from, index, &length);
        lua_pushlstring(to, text, length);
        return;
    case LUA_TTABLE:
        break;
    default:
        luaL_error(to, "only plain data passes between the run and the shell, not a %s", luaL_typename(from, index));
    }

    if (depth == COPY_DEPTH_LIMIT || !lua_checkstack(from, 2) || !lua_checkstack(to, 3))
        luaL_error(to, "data passed between the run and the shell is nested too deeply");
    lua_newtable(to);
    lua_pushnil(from);
    while (lua_next(from, index)) {
        copy_value(to, from, lua_gettop(from) - 1, depth + 1);
        copy_value(to, from, lua_gettop(from), depth + 1);
        lua_rawset(to, -3);
        lua_pop(from, 1);
    }
}

void push_copy(lua_State *to, lua_State *from, int index) {
    luaL_checkstack(to, 1, NULL);
    copy_value(to, from, lua_absindex(from, index), 0);
}
