/* native.forecast: what bots ask under gravity. Like native.query, it changes nothing. */
#include "script/fields.h"
#include "sim/forecast.h"

static const char FORECAST[] = "Forecast";
static const char PROSPECT[] = "Prospect";

static void *push_block(lua_State *L, size_t size, const char *type) {
    void *block = lua_newuserdatauv(L, size, 0);
    luaL_newmetatable(L, type);
    lua_setmetatable(L, -2);
    return block;
}

/* make([forecast to reuse]) -> forecast, whether anything threatens */
static int make(lua_State *L) {
    const World *world = check_world(L);
    Forecast *forecast = luaL_testudata(L, 1, FORECAST);
    lua_settop(L, 1);
    if (!forecast)
        forecast = push_block(L, sizeof(Forecast), FORECAST);
    lua_pushboolean(L, forecast_make(world, forecast));
    return 2;
}

/* What is left out is 0. */
static int whole_field(lua_State *L, int table, const char *name) {
    lua_getfield(L, table, name);
    int value = (int)clamp_float(optional_float(L, -1, 0), -1000, 1000);
    lua_pop(L, 1);
    return value;
}

/* try(prospect | nil for now, { across, steer_from, steer_until, jump_until, ticks, down } [, forecast])
 * -> prospect, risk, x, y, ticks from now | nothing if it falls */
static int try(lua_State *L) {
    const World *world = check_world(L);
    const Prospect *from = luaL_testudata(L, 1, PROSPECT);
    const Forecast *forecast = luaL_testudata(L, 3, FORECAST);
    Move move = {
        .across = clamp_int(whole_field(L, 2, "across"), -1, 1),
        .steer_from = whole_field(L, 2, "steer_from"),
        .steer_until = whole_field(L, 2, "steer_until"),
        .jump_until = whole_field(L, 2, "jump_until"),
        .ticks = whole_field(L, 2, "ticks"),
        .down = whole_field(L, 2, "down") > 0,
    };
    Prospect prospect = from ? *from : (Prospect){ world->player.runner, world->tick };
    float risk = forecast_try(world, forecast, &prospect, move);
    if (isinf(risk))
        return 0;

    *(Prospect *)push_block(L, sizeof prospect, PROSPECT) = prospect;
    lua_pushnumber(L, risk);
    push_point(L, prospect.runner.body.position);
    lua_pushinteger(L, prospect.tick - world->tick);
    return 5;
}

static int is_grounded(lua_State *L) {
    lua_pushboolean(L, check_world(L)->player.runner.body.ground != GROUND_NONE);
    return 1;
}

static int is_threatened(lua_State *L) {
    lua_pushboolean(L, forecast_is_threatened(check_world(L)));
    return 1;
}

static int is_near_moving_platform(lua_State *L) {
    lua_pushboolean(L, forecast_is_near_moving_platform(check_world(L), check_point(L, 1)));
    return 1;
}

void bind_forecast_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "make", make },
        { "try", try },
        { "is_grounded", is_grounded },
        { "is_threatened", is_threatened },
        { "is_near_moving_platform", is_near_moving_platform },
        { 0 },
    };
    vm_add_native(L, "forecast", FUNCTIONS);
}
