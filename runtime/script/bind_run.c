/* native.run: the shell's hold on the run state. Only plain data passes, by copy. */
#include "script/fields.h"

static const char SNAPSHOT_TYPE[] = "vesper.snapshot";

typedef struct {
    ArenaSnapshot copy;
    uint64_t run_serial;
} Snapshot;

static int stop(lua_State *L) {
    Host *host = host_of(L);
    if (host->run)
        vm_destroy(host->run);
    host->run = NULL;
    return 0;
}

/* start(entry module, seed, { enemies, shots, pickups, width, height, effects }) */
static int start(lua_State *L) {
    static const Field FIELDS[] = {
        FIELD("enemies", INDEX, WorldDesc, enemies, .high = 1 << 21),
        FIELD("shots", INDEX, WorldDesc, shots, .high = 1 << 19),
        FIELD("pickups", INDEX, WorldDesc, pickups, .high = 1 << 19),
        FIELD("width", NUMBER, WorldDesc, view_size.x, WITHIN(64, SCREEN_WIDTH)),
        FIELD("height", NUMBER, WorldDesc, view_size.y, WITHIN(64, SCREEN_HEIGHT)),
        FIELD("effects", FLAG, WorldDesc, effects),
        { 0 },
    };
    const char *module = luaL_checkstring(L, 1);
    WorldDesc desc = { .seed = (uint64_t)luaL_checkinteger(L, 2), .view_size = { 320, 180 } };
    fields_read(L, 3, FIELDS, &desc);

    stop(L);
    Host *host = host_of(L);
    host->run = vm_create_run(host, desc);
    Problem problem;
    if (!vm_enter(host->run, module, &problem))
        return luaL_error(L, "%s", problem.text);
    return 0;
}

static int push_arguments(lua_State *run, const void *context) {
    lua_State *shell = (lua_State *)context;
    int last = lua_gettop(shell);
    for (int argument = 2; argument <= last; argument++)
        push_copy(run, shell, argument);
    return last - 1;
}

static void play_cues(Host *host) {
    Effects *effects = &host->run->world->effects;
    for (uint32_t i = 0; i < effects->cue_count && !host->is_run_muted; i++)
        play_sound(host, effects->cues[i]);
    effects->cue_count = 0;
}

/* call(function, ...) -> its results */
static int call(lua_State *L) {
    check_world(L);
    Host *host = host_of(L);
    Problem problem;
    if (!vm_call(host->run, (Call){ luaL_checkstring(L, 1), push_arguments, L }, &problem))
        return luaL_error(L, "%s", problem.text);
    play_cues(host);

    int count = lua_gettop(host->run->L);
    for (int result = 1; result <= count; result++)
        push_copy(L, host->run->L, result);
    return count;
}

/* snapshot([an old one, whose buffer is reused]) -> snapshot */
static int snapshot(lua_State *L) {
    check_world(L);
    if (lua_isnoneornil(L, 1)) {
        lua_settop(L, 0);
        *(Snapshot *)lua_newuserdatauv(L, sizeof(Snapshot), 0) = (Snapshot){ 0 };
        luaL_setmetatable(L, SNAPSHOT_TYPE);
    }
    Snapshot *taken = luaL_checkudata(L, 1, SNAPSHOT_TYPE);
    const Vm *run = host_of(L)->run;
    arena_snapshot(run->arena, &taken->copy);
    taken->run_serial = run->serial;
    lua_settop(L, 1);
    return 1;
}

static int restore(lua_State *L) {
    check_world(L);
    const Snapshot *taken = luaL_checkudata(L, 1, SNAPSHOT_TYPE);
    const Vm *run = host_of(L)->run;
    luaL_argcheck(L, taken->run_serial == run->serial, 1, "it was taken in another run");
    luaL_argcheck(L, taken->copy.size > 0, 1, "it has been discarded");
    arena_restore(run->arena, &taken->copy);
    return 0;
}

static int free_snapshot(lua_State *L) {
    arena_snapshot_free(&((Snapshot *)luaL_checkudata(L, 1, SNAPSHOT_TYPE))->copy);
    return 0;
}

static int mute(lua_State *L) {
    host_of(L)->is_run_muted = lua_toboolean(L, 1);
    return 0;
}

/* memory() -> bytes of its arena that the run has used */
static int memory(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)arena_used(check_world(L)->arena));
    return 1;
}

void bind_run_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "start", start },       { "stop", stop },       { "call", call },
        { "snapshot", snapshot }, { "restore", restore }, { "discard", free_snapshot },
        { "mute", mute },         { "memory", memory },   { 0 },
    };
    luaL_newmetatable(L, SNAPSHOT_TYPE);
    lua_pushcfunction(L, free_snapshot);
    lua_setfield(L, -2, "__gc");
    lua_pop(L, 1);
    vm_add_native(L, "run", FUNCTIONS);
}
