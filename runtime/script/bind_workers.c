/* native.workers: copies of this program that work for it, and the line that shows their progress. */
#include <stdlib.h>

#include "platform/terminal.h"
#include "platform/worker.h"
#include "script/bindings.h"

enum {
    ARGUMENT_LIMIT = 8,
    WORKER_LIMIT = 256,
};

static const char WORKER[] = "worker";

static Worker *check_worker(lua_State *L, int index) {
    Worker **worker = luaL_checkudata(L, index, WORKER);
    luaL_argcheck(L, *worker, index, "the worker has been stopped");
    return *worker;
}

static int push_line(lua_State *L, char *line) {
    lua_pushstring(L, line);
    free(line);
    return 1;
}

static int stop(lua_State *L) {
    Worker **worker = luaL_checkudata(L, 1, WORKER);
    if (*worker)
        worker_destroy(*worker);
    *worker = NULL;
    return 0;
}

/* start(argument...) -> worker | nil, reason */
static int start(lua_State *L) {
    const char *arguments[ARGUMENT_LIMIT + 1] = { 0 };
    int count = lua_gettop(L);
    luaL_argcheck(L, count <= ARGUMENT_LIMIT, count, "too many arguments");
    for (int i = 0; i < count; i++)
        arguments[i] = luaL_checkstring(L, i + 1);

    Worker **worker = lua_newuserdatauv(L, sizeof(Worker *), 0);
    *worker = NULL;
    if (luaL_newmetatable(L, WORKER)) {
        lua_pushcfunction(L, stop);
        lua_setfield(L, -2, "__gc");
    }
    lua_setmetatable(L, -2);

    Problem problem;
    *worker = worker_start(arguments, &problem);
    return *worker ? 1 : push_outcome(L, false, &problem);
}

static int send_line(lua_State *L) {
    worker_send(check_worker(L, 1), luaL_checkstring(L, 2));
    return 0;
}

/* wait(workers, seconds) -> the index of one that has answered or ended | nothing */
static int wait_for_any(lua_State *L) {
    Worker *workers[WORKER_LIMIT];
    lua_Integer count = luaL_len(L, 1);
    double seconds = check_float(L, 2);
    luaL_argcheck(L, count >= 1 && count <= WORKER_LIMIT, 1, "out of range");
    for (int i = 0; i < count; i++) {
        lua_geti(L, 1, i + 1);
        workers[i] = check_worker(L, -1);
        lua_pop(L, 1);
    }

    int ready = worker_wait(workers, (int)count, seconds);
    lua_pushinteger(L, ready + 1);
    return ready >= 0;
}

static int receive(lua_State *L) {
    return push_line(L, worker_receive(check_worker(L, 1)));
}

static int next_request(lua_State *L) {
    return push_line(L, worker_next_request());
}

static int processors(lua_State *L) {
    lua_pushinteger(L, worker_processor_count());
    return 1;
}

static int show_status(lua_State *L) {
    lua_pushboolean(L, terminal_show_status(luaL_checkstring(L, 1)));
    return 1;
}

void bind_workers_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "start", start },
        { "stop", stop },
        { "send", send_line },
        { "wait", wait_for_any },
        { "receive", receive },
        { "next_request", next_request },
        { "processors", processors },
        { "show_status", show_status },
        { 0 },
    };
    vm_add_native(L, "workers", FUNCTIONS);
}
