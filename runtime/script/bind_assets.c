/* native.assets: interning, for both states. native.log: lines on standard error. */
#include "script/bindings.h"

static int clip(lua_State *L) {
    const char *png_path = luaL_checkstring(L, 1);
    const char *json_path = luaL_optstring(L, 2, NULL);
    lua_pushinteger(L, assets_intern_clip(host_of(L)->assets, png_path, json_path, luaL_checkstring(L, 3)));
    return 1;
}

static int map(lua_State *L) {
    lua_pushinteger(L, assets_intern_map(host_of(L)->assets, luaL_checkstring(L, 1)));
    return 1;
}

static int sound(lua_State *L) {
    lua_pushinteger(L, mixer_intern(host_of(L)->mixer, luaL_checkstring(L, 1)));
    return 1;
}

static int line(lua_State *L) {
    log_line("%s", luaL_checkstring(L, 1));
    return 0;
}

void bind_assets_open(lua_State *L) {
    vm_add_native(L, "assets", (luaL_Reg[]){ { "clip", clip }, { "map", map }, { "sound", sound }, { 0 } });
    vm_add_native(L, "log", (luaL_Reg[]){ { "line", line }, { 0 } });
}
