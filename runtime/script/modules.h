/* `require`, for the shared scripts. Every run has a new Lua state that needs the same modules, so the process keeps
 * each as bytecode for as long as its source stays the same. No bytecode is ever read from a file. */
#pragma once

#include <lua.h>

#include "base/names.h"

typedef struct {
    uint64_t source_hash;
    LIST_OF(char) code;
} CompiledModule;

/* Starts zeroed. */
typedef struct {
    Names files;
    LIST_OF(CompiledModule) compiled; /* the file numbered n is at n - 1 */
} Modules;

/* require(module) */
int modules_require(lua_State *L);

void modules_free(Modules *modules);
