/* native.meter: where time and memory go. Nothing that it gives may decide anything in a run. */
#include <string.h>

#include "platform/clock.h"
#include "platform/pages.h"
#include "script/bindings.h"

void meter_step(Host *host, World *world) {
    if (!host->times_stages) {
        world_step(world);
        return;
    }
    for (int stage = 0; stage < WORLD_STAGE_COUNT; stage++) {
        double started = clock_now();
        WORLD_STAGES[stage].run(world);
        host->stage_seconds[stage] += clock_now() - started;
    }
    world->tick++;
}

static int now(lua_State *L) {
    lua_pushnumber(L, clock_now());
    return 1;
}

static int time_stages(lua_State *L) {
    host_of(L)->times_stages = lua_toboolean(L, 1);
    return 0;
}

/* take_stages() -> seconds by name, since the last call */
static int take_stages(lua_State *L) {
    Host *host = host_of(L);
    lua_createtable(L, 0, WORLD_STAGE_COUNT);
    for (int stage = 0; stage < WORLD_STAGE_COUNT; stage++) {
        lua_pushnumber(L, host->stage_seconds[stage]);
        lua_setfield(L, -2, WORLD_STAGES[stage].name);
    }
    memset(host->stage_seconds, 0, sizeof host->stage_seconds);
    return 1;
}

/* peak_memory() -> the most bytes that the process has had resident */
static int peak_memory(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)pages_peak_resident());
    return 1;
}

void bind_meter_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "now", now }, { "time_stages", time_stages }, { "take_stages", take_stages }, { "peak_memory", peak_memory },
        { 0 },
    };
    vm_add_native(L, "meter", FUNCTIONS);
}
