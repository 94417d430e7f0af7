/* native.crash: where a crash is reported, and the journal that goes with the report. */
#include "platform/crash.h"
#include "platform/journal.h"
#include "script/bindings.h"

/* watch(folder, name) */
static int watch(lua_State *L) {
    crash_watch(luaL_checkstring(L, 1), luaL_checkstring(L, 2));
    return 0;
}

/* begin_journal(first line [, path]) */
static int begin_journal(lua_State *L) {
    journal_begin(luaL_optstring(L, 2, NULL), luaL_checkstring(L, 1));
    return 0;
}

static int add_to_journal(lua_State *L) {
    size_t size = 0;
    const char *text = luaL_checklstring(L, 1, &size);
    journal_add(text, size);
    return 0;
}

static int close_journal_file(lua_State *L) {
    (void)L;
    journal_close_file();
    return 0;
}

void bind_crash_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "watch", watch },
        { "begin_journal", begin_journal },
        { "add_to_journal", add_to_journal },
        { "close_journal_file", close_journal_file },
        { 0 },
    };
    vm_add_native(L, "crash", FUNCTIONS);
}
