#include "script/modules.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "platform/vfs.h"
#include "script/vm.h"

static int append_code(lua_State *L, const void *piece, size_t size, void *context) {
    (void)L;
    CompiledModule *module = context;
    module->code.items = memory_reserve(module->code.items, &module->code.capacity, module->code.count + size, 1);
    memcpy(module->code.items + module->code.count, piece, size);
    module->code.count += size;
    return 0;
}

static CompiledModule *entry_for(Modules *modules, const char *file) {
    uint32_t number = names_intern(&modules->files, file);
    if (number > modules->compiled.count)
        *LIST_ADD(modules->compiled) = (CompiledModule){ 0 };
    return &modules->compiled.items[number - 1];
}

/* Pushes the chunk, or the compiler's message. */
static int compile(lua_State *L, const Bytes *source, const char *chunk_name) {
    CompiledModule *module = entry_for(&host_of(L)->modules, chunk_name);
    uint64_t hash = hash_bytes(0, source->data, source->size);
    if (module->code.count > 0 && module->source_hash == hash)
        return luaL_loadbufferx(L, module->code.items, module->code.count, chunk_name, "b");

    int status = luaL_loadbufferx(L, (const char *)source->data, source->size, chunk_name, "t");
    if (status == LUA_OK) {
        module->source_hash = hash;
        module->code.count = 0;
        lua_dump(L, append_code, module, false);
    }
    return status;
}

static void load_module(lua_State *L, const char *module) {
    const char *file = lua_pushfstring(L, "scripts/%s.lua", luaL_gsub(L, module, ".", "/"));
    const char *chunk_name = lua_pushfstring(L, "@%s", file);
    Bytes source;
    Problem problem;
    if (!vfs_read(lua_pushfstring(L, "%s/%s", host_of(L)->root, file), &source, &problem)) {
        luaL_error(L, "%s %s", file, problem.text);
        return;
    }
    int status = compile(L, &source, chunk_name);
    free(source.data);
    if (status != LUA_OK)
        lua_error(L);
}

int modules_require(lua_State *L) {
    const char *module = luaL_checkstring(L, 1);
    lua_settop(L, 1);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    if (lua_getfield(L, 2, module) != LUA_TNIL)
        return 1;

    load_module(L, module);
    lua_call(L, 0, 1);
    if (lua_isnil(L, -1))
        lua_pushboolean(L, true);
    lua_pushvalue(L, -1);
    lua_setfield(L, 2, module);
    return 1;
}

void modules_free(Modules *modules) {
    for (size_t i = 0; i < modules->compiled.count; i++)
        free(modules->compiled.items[i].code.items);
    free(modules->compiled.items);
    names_free(&modules->files);
}
