/* Puts our own trigonometry into `math`, and gives scripts named random streams. */
#include "script/bindings.h"

static const char STREAM_TYPE[] = "vesper.stream";

static int push_number(lua_State *L, double number) {
    lua_pushnumber(L, number);
    return 1;
}

static int math_sin(lua_State *L) {
    return push_number(L, maths_sin(luaL_checknumber(L, 1)));
}

static int math_cos(lua_State *L) {
    return push_number(L, maths_cos(luaL_checknumber(L, 1)));
}

static int math_tan(lua_State *L) {
    double angle = luaL_checknumber(L, 1);
    return push_number(L, maths_sin(angle) / maths_cos(angle));
}

static int math_asin(lua_State *L) {
    double sine = luaL_checknumber(L, 1);
    return push_number(L, maths_atan2(sine, sqrt(1 - sine * sine)));
}

static int math_acos(lua_State *L) {
    double cosine = luaL_checknumber(L, 1);
    return push_number(L, maths_atan2(sqrt(1 - cosine * cosine), cosine));
}

static int math_atan(lua_State *L) {
    return push_number(L, maths_atan2(luaL_checknumber(L, 1), luaL_optnumber(L, 2, 1)));
}

static int math_exp(lua_State *L) {
    return push_number(L, maths_exp(luaL_checknumber(L, 1)));
}

static int math_log(lua_State *L) {
    double logarithm = maths_log(luaL_checknumber(L, 1));
    if (lua_isnoneornil(L, 2))
        return push_number(L, logarithm);

    /* Scripts expect math.log(1000, 10) to be exactly 3. */
    logarithm /= maths_log(luaL_checknumber(L, 2));
    double whole = floor(logarithm + 0.5);
    return push_number(L, fabs(logarithm - whole) < 1e-14 * fabs(whole) ? whole : logarithm);
}

Random *check_stream(lua_State *L, int argument) {
    return luaL_checkudata(L, argument, STREAM_TYPE);
}

static int new_stream(lua_State *L) {
    Random stream = random_stream((uint64_t)luaL_checkinteger(L, 1), luaL_checkstring(L, 2));
    *(Random *)lua_newuserdatauv(L, sizeof stream, 0) = stream;
    luaL_setmetatable(L, STREAM_TYPE);
    return 1;
}

/* draw(stream [, m [, n]]), as math.random. */
static int draw(lua_State *L) {
    uint64_t bits = random_next(check_stream(L, 1));
    if (lua_isnoneornil(L, 2))
        return push_number(L, (double)(bits >> 11) * 0x1p-53);

    bool has_both = !lua_isnoneornil(L, 3);
    int is_low_whole = 1;
    int is_high_whole = 0;
    lua_Integer low = has_both ? lua_tointegerx(L, 2, &is_low_whole) : 1;
    lua_Integer high = lua_tointegerx(L, has_both ? 3 : 2, &is_high_whole);
    if (!is_low_whole || !is_high_whole || low > high)
        return luaL_error(L, "math.random takes whole numbers, the lower one first");
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    lua_pushinteger(L, (lua_Integer)((uint64_t)low + (span ? bits % span : bits)));
    return 1;
}

/* state(stream [, new state]) -> state */
static int state(lua_State *L) {
    Random *stream = check_stream(L, 1);
    stream->state = (uint64_t)luaL_optinteger(L, 2, (lua_Integer)stream->state);
    lua_pushinteger(L, (lua_Integer)stream->state);
    return 1;
}

void lib_math_open(lua_State *L) {
    static const luaL_Reg REPLACED[] = {
        { "sin", math_sin },   { "cos", math_cos },   { "tan", math_tan },
        { "asin", math_asin }, { "acos", math_acos }, { "atan", math_atan },
        { "exp", math_exp },   { "log", math_log },   { 0 },
    };
    lua_getglobal(L, "math");
    luaL_setfuncs(L, REPLACED, 0);
    luaL_newmetatable(L, STREAM_TYPE);
    lua_pop(L, 2);
    vm_add_native(L, "random", (luaL_Reg[]){ { "stream", new_stream }, { "draw", draw }, { "state", state }, { 0 } });
}
