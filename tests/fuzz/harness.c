/* Hands libFuzzer's inputs to tests/fuzz/main.lua, in the real shell. Most readers are partly Lua, which the compiler
 * cannot instrument, so a hook counts the steps between the shell's lines and libFuzzer is guided by those too. */
#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/install.h"
#include "platform/vfs.h"
#include "script/bindings.h"

enum {
    COUNTER_COUNT = 1 << 16
};

__attribute__((used, section("__libfuzzer_extra_counters"))) static uint8_t step_counters[COUNTER_COUNT];

static Install install;
static Vm *shell;

static void count_line(lua_State *L, lua_Debug *where) {
    static uint64_t last_place;
    lua_getinfo(L, "S", where);
    uint64_t place = hash_bytes((uint64_t)where->currentline, where->source, where->srclen);
    step_counters[(place ^ last_place >> 1) % COUNTER_COUNT] = 1;
    last_place = place;
}

/* follow(is_on): whether lines are counted. Work that no input can change is faster without. */
static int follow(lua_State *L) {
    lua_sethook(L, count_line, lua_toboolean(L, 1) ? LUA_MASKLINE : 0, 0);
    return 0;
}

static int start(lua_State *L) {
    if (luaL_loadfile(L, "tests/fuzz/main.lua") != LUA_OK)
        return lua_error(L);
    lua_newtable(L);
    set_text_field(L, "version", VESPER_VERSION);
    set_text_field(L, "root", install.root);
    set_text_field(L, "archive", install.archive);
    lua_call(L, 1, 0);
    return 0;
}

static int push_input(lua_State *L, const void *context) {
    const Bytes *input = context;
    lua_pushlstring(L, (const char *)input->data, input->size);
    return 1;
}

static void require_success(bool is_done, const Problem *problem) {
    if (is_done)
        return;
    puts(problem->text);
    fflush(stdout);
    abort();
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so */
int LLVMFuzzerInitialize(int *argument_count, char ***arguments) {
    (void)argument_count;
    Problem problem;
    require_success(vfs_start(**arguments, &problem) && install_mount(&install, false, &problem), &problem);
    shell = vm_create_shell(host_create(install.root));
    luaL_requiref(shell->L, LUA_IOLIBNAME, luaopen_io, true);
    luaL_requiref(shell->L, LUA_OSLIBNAME, luaopen_os, true);
    vm_add_native(shell->L, "fuzz", (luaL_Reg[]){ { "start", start }, { "follow", follow }, { 0 } });
    require_success(vm_enter(shell, "native.fuzz", &problem), &problem);
    require_success(vm_call(shell, (Call){ .function = "start" }, &problem), &problem);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Problem problem;
    Bytes input = { (uint8_t *)data, size };
    require_success(vm_call(shell, (Call){ "try", push_input, &input }, &problem), &problem);
    return 0;
}
