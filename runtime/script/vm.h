/* A Lua state in an arena of its own. The *run* state shares its arena with the world, so one copy is a snapshot of
 * both; the *shell* state has the screens and tools. Each is driven through the functions of one entry module. */
#pragma once

#include <lauxlib.h>
#include <lua.h>

#include "script/host.h"

struct Vm {
    lua_State *L;
    Arena *arena;
    Host *host;
    World *world;       /* NULL in the shell */
    uint64_t serial;    /* differs for every state that the process makes */
    size_t uncollected; /* bytes allocated since the collector last stepped */
};

Vm *vm_create_shell(Host *host);
Vm *vm_create_run(Host *host, WorldDesc desc);
void vm_destroy(Vm *vm);

/* Loads the entry module, such as "rules.main" for scripts/rules/main.lua. */
bool vm_enter(Vm *vm, const char *module, Problem *problem);

typedef struct {
    const char *function;
    /* Pushes the arguments and returns their number. It may raise. */
    int (*push)(lua_State *L, const void *context);
    const void *context;
} Call;

/* On success the results are the whole of the stack, until the next call. A run's collector steps only here,
 * after the function, in proportion to what has been allocated. */
bool vm_call(Vm *vm, Call call, Problem *problem);

/* Makes functions available to the shared scripts as `require "native.NAME"`. Packs never see them. */
void vm_add_native(lua_State *L, const char *name, const luaL_Reg *functions);

static inline Vm *vm_of(lua_State *L) {
    return *(Vm **)lua_getextraspace(L);
}

static inline Host *host_of(lua_State *L) {
    return vm_of(L)->host;
}
