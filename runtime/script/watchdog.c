/* Stops runaway scripts. A pack's code only ever runs inside `watchdog.resume`. A standing count hook would halve the
 * speed of every script, so a heartbeat on the thread's processor time sets one only once a script has overrun. The
 * hook then raises at every instruction, which no `pcall` can outlast. */
#include <string.h>

#include "platform/clock.h"
#include "script/bindings.h"

static const double BEAT_SECONDS = 0.04;
static const char SHARED_SCRIPTS[] = "@scripts/";

enum {
    BEATS_ALLOWED = 5,
    /* The shared scripts are let finish what they were doing, so that none of their tables is left half changed. */
    GRACE_INSTRUCTIONS = 1000000,
    /* When a nested script is stopped its caller gets a fresh allowance, but not for ever. */
    STOPS_FORGIVEN = 2,
    /* Memory that no pack can take, so that the shared scripts can go on after one has taken all the rest. */
    RESERVED_BYTES = 32 << 20,
};

/* Only one script runs at a time, whichever state it is in. */
static struct {
    lua_State *volatile running;
    BeatCount beats;
    int grace, stops;
    bool has_raised;
    bool is_started;
} watch;

static int raise_stop(lua_State *L) {
    watch.has_raised = true;
    lua_pushliteral(L, "this ran too long and was stopped (does a loop lack a wait?)");
    return lua_error(L);
}

static void stop_script(lua_State *L, lua_Debug *where) {
    lua_getinfo(L, "S", where);
    if (strncmp(where->source, SHARED_SCRIPTS, strlen(SHARED_SCRIPTS)) == 0 && watch.grace++ < GRACE_INSTRUCTIONS)
        return;
    raise_stop(L);
}

static void hook_if_overrun(void) {
    if (watch.running && watch.beats >= BEATS_ALLOWED)
        lua_sethook(watch.running, stop_script, LUA_MASKCOUNT, 1);
}

static void on_heartbeat(void) {
    if (watch.running)
        watch.beats++;
    hook_if_overrun();
}

typedef struct {
    int status, result_count;
    bool was_stopped;
} Outcome;

static Outcome resume_watched(lua_State *L, lua_State *thread, int argument_count) {
    lua_State *outer = watch.running;
    if (!outer) {
        watch.beats = 0;
        watch.stops = 0;
        watch.grace = 0;
    }
    lua_sethook(thread, NULL, 0, 0);
    watch.running = thread;
    Outcome outcome = { 0 };
    arena_hold_back(vm_of(L)->arena, RESERVED_BYTES);
    outcome.status = lua_resume(thread, L, argument_count, &outcome.result_count);
    arena_hold_back(vm_of(L)->arena, outer ? RESERVED_BYTES : 0);
    watch.running = outer;
    outcome.was_stopped = watch.has_raised;
    watch.has_raised = false;

    if (outcome.was_stopped && ++watch.stops <= STOPS_FORGIVEN) {
        watch.beats = 0;
        watch.grace = 0;
    }
    hook_if_overrun();
    return outcome;
}

/* resume(thread, ...) -> true, what it yielded or returned | false, error, was it stopped */
static int resume(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTHREAD);
    lua_State *thread = lua_tothread(L, 1);
    int argument_count = lua_gettop(L) - 1;
    if (!lua_checkstack(thread, argument_count))
        return luaL_error(L, "too many arguments");
    lua_xmove(L, thread, argument_count);

    Outcome outcome = resume_watched(L, thread, argument_count);
    bool is_good = outcome.status == LUA_OK || outcome.status == LUA_YIELD;
    lua_pushboolean(L, is_good);
    if (!is_good) {
        lua_xmove(thread, L, 1);
        lua_pushboolean(L, outcome.was_stopped);
        return 3;
    }
    luaL_checkstack(L, outcome.result_count, "too many results");
    lua_xmove(thread, L, outcome.result_count);
    return 1 + outcome.result_count;
}

void watchdog_open(lua_State *L) {
    if (!watch.is_started && !clock_start_heartbeat(on_heartbeat, BEAT_SECONDS))
        log_line("vesper: no processor timer is to be had, so a runaway script cannot be stopped");
    watch.is_started = true;
    vm_add_native(L, "watchdog", (luaL_Reg[]){ { "resume", resume }, { 0 } });
}
