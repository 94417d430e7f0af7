#include "script/vm.h"

#include <lualib.h>
#include <stdlib.h>
#include <string.h>

#include "platform/pages.h"
#include "script/bindings.h"

enum {
    SCRIPT_MEMORY = 512 << 20,
    WORLD_MEMORY = 8 << 20,
    BYTES_PER_ENTITY = 1024, /* more than any pool needs; what is not used costs nothing */
    COLLECT_EVERY_BYTES = 16 << 10,

    /* Values visited for each one allocated. At Lua's usual 100, one busy tick pays for a whole collection. */
    COLLECTOR_PACE = 2,
    SHELL_COLLECTOR_PAUSE = 130, /* percent of what is alive, at which the next collection begins */
};

static const char ENTRY_KEY[] = "vesper.entry";

static void *allocate(void *arena, void *block, size_t old_size, size_t new_size) {
    return arena_resize(arena, block, block ? old_size : 0, new_size);
}

void vm_add_native(lua_State *L, const char *name, const luaL_Reg *functions) {
    const char *module = lua_pushfstring(L, "native.%s", name);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    luaL_getsubtable(L, -1, module);
    luaL_setfuncs(L, functions, 0);
    lua_pop(L, 3);
}

static void open_libraries(lua_State *L) {
    static const luaL_Reg LIBRARIES[] = {
        { LUA_GNAME, luaopen_base },        { LUA_COLIBNAME, luaopen_coroutine }, { LUA_TABLIBNAME, luaopen_table },
        { LUA_STRLIBNAME, luaopen_string }, { LUA_UTF8LIBNAME, luaopen_utf8 },    { LUA_MATHLIBNAME, luaopen_math },
        { LUA_DBLIBNAME, luaopen_debug },
    };
    for (size_t i = 0; i < COUNT_OF(LIBRARIES); i++) {
        luaL_requiref(L, LIBRARIES[i].name, LIBRARIES[i].func, true);
        lua_pop(L, 1);
    }
    lua_register(L, "require", modules_require);

    lib_facade_open(L);
    lib_math_open(L);
    lib_order_open(L);
    lib_patterns_open(L);
    watchdog_open(L);
    bind_assets_open(L);
    bind_inspect_open(L);
    bind_meter_open(L);
    bind_forecast_open(L);
    bind_query_open(L);
}

static Vm *create(Host *host, Arena *arena) {
    static uint64_t serial;
    Vm *vm = memory_zeroed(1, sizeof *vm);
    *vm = (Vm){ .L = lua_newstate(allocate, arena), .arena = arena, .host = host, .serial = ++serial };
    *(Vm **)lua_getextraspace(vm->L) = vm;
    lua_gc(vm->L, LUA_GCINC, 0, COLLECTOR_PACE, 0);
    lua_gc(vm->L, LUA_GCSTOP);
    open_libraries(vm->L);
    return vm;
}

Vm *vm_create_shell(Host *host) {
    Vm *vm = create(host, pages_create_arena(SCRIPT_MEMORY));
    lua_gc(vm->L, LUA_GCINC, SHELL_COLLECTOR_PAUSE, 0, 0);
    lua_gc(vm->L, LUA_GCRESTART); /* headless commands do all their work inside one call */
    bind_audio_open(vm->L);
    bind_bench_open(vm->L);
    bind_crash_open(vm->L);
    bind_draw_open(vm->L);
    bind_files_open(vm->L);
    bind_json_open(vm->L);
    bind_run_open(vm->L);
    bind_typing_open(vm->L);
    bind_window_open(vm->L);
    bind_workers_open(vm->L);
    return vm;
}

Vm *vm_create_run(Host *host, WorldDesc desc) {
    size_t entities = (size_t)desc.enemies + desc.shots + desc.pickups;
    size_t size = SCRIPT_MEMORY + WORLD_MEMORY + entities * BYTES_PER_ENTITY;
    Arena *arena = pages_create_arena(size);
    pages_prefer_large(arena, size);
    World *world = world_create(arena, desc);
    Vm *vm = create(host, arena);
    vm->world = world;
    bind_effects_open(vm->L);
    bind_enemies_open(vm->L);
    bind_pickups_open(vm->L);
    bind_shots_open(vm->L);
    bind_side_view_open(vm->L);
    bind_world_open(vm->L);
    return vm;
}

void vm_destroy(Vm *vm) {
    /* A run owns nothing outside its arena; the shell may hold snapshots. */
    if (!vm->world)
        lua_close(vm->L);
    pages_destroy_arena(vm->arena);
    free(vm);
}

static int add_traceback(lua_State *L) {
    luaL_traceback(L, L, luaL_tolstring(L, 1, NULL), 1);
    return 1;
}

static bool run_protected(Vm *vm, lua_CFunction function, const void *context, Problem *problem) {
    lua_State *L = vm->L;
    lua_settop(L, 0);
    lua_pushcfunction(L, add_traceback);
    lua_pushcfunction(L, function);
    lua_pushlightuserdata(L, (void *)context);
    if (lua_pcall(L, 1, LUA_MULTRET, 1) != LUA_OK)
        return problem_set(problem, "%s", lua_tostring(L, -1));
    lua_remove(L, 1);
    return true;
}

static int enter(lua_State *L) {
    lua_pushcfunction(L, modules_require);
    lua_pushliteral(L, "core.prelude");
    lua_call(L, 1, 0);

    lua_pushcfunction(L, modules_require);
    lua_pushstring(L, lua_touserdata(L, 1));
    lua_call(L, 1, 1);
    lua_setfield(L, LUA_REGISTRYINDEX, ENTRY_KEY);
    return 0;
}

bool vm_enter(Vm *vm, const char *module, Problem *problem) {
    return run_protected(vm, enter, module, problem);
}

/* Lua's own pacing drops frames, and a fixed step is too dear when quiet and too slow under stress. */
static void collect(Vm *vm) {
    vm->uncollected += arena_take_allocated(vm->arena);
    if (vm->world && vm->uncollected >= COLLECT_EVERY_BYTES) {
        lua_gc(vm->L, LUA_GCSTEP, (int)(vm->uncollected >> 10));
        vm->uncollected = 0;
    }
}

static int call_entry(lua_State *L) {
    const Call *call = lua_touserdata(L, 1);
    lua_getfield(L, LUA_REGISTRYINDEX, ENTRY_KEY);
    lua_getfield(L, 2, call->function);
    lua_call(L, call->push ? call->push(L, call->context) : 0, LUA_MULTRET);
    collect(vm_of(L));
    return lua_gettop(L) - 2;
}

bool vm_call(Vm *vm, Call call, Problem *problem) {
    return run_protected(vm, call_entry, &call, problem);
}
