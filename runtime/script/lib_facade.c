/* native.facade: an opaque object that stands for a table. Packs get these, and so cannot reach what is behind them. */
#include "script/bindings.h"

/* new(table, metatable) -> facade. The shared scripts get the table back with debug.getuservalue. */
static int new_facade(lua_State *L) {
    luaL_checktype(L, 2, LUA_TTABLE);
    lua_newuserdatauv(L, 0, 1);
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, 1);
    lua_pushvalue(L, 2);
    lua_setmetatable(L, -2);
    return 1;
}

void lib_facade_open(lua_State *L) {
    vm_add_native(L, "facade", (luaL_Reg[]){ { "new", new_facade }, { 0 } });
}
