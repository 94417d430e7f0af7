/* native.side_view: gravity, the jump button, platforms and leaps. */
#include "script/fields.h"

/* configure({ gravity, width, height, grace_seconds, buffer_seconds }), before a map is loaded or to tune one */
static int configure(lua_State *L) {
    typedef struct {
        float gravity;
        Vec2 size;
        JumpRules jumps;
    } Values;
    static const Field FIELDS[] = {
        FIELD("gravity", ACCELERATION, Values, gravity, WITHIN(0, 1e4f)),
        FIELD("width", NUMBER, Values, size.x, WITHIN(2, 128)),
        FIELD("height", NUMBER, Values, size.y, WITHIN(2, 128)),
        FIELD("grace_seconds", SECONDS, Values, jumps.grace_ticks),
        FIELD("buffer_seconds", SECONDS, Values, jumps.buffer_ticks),
        { 0 },
    };
    World *world = check_world(L);
    Values values = { .size = { 2, 2 }, .jumps.jump_height = world->player.jumps.jump_height };
    fields_read(L, 1, FIELDS, &values);
    world->player.jumps = values.jumps;
    return world_set_gravity(world, values.gravity, values.size) ? 0 : luaL_error(L, "not enough memory for gravity");
}

static int hold_jump(lua_State *L) {
    check_world(L)->player.wants_jump = lua_toboolean(L, 1);
    return 0;
}

/* set_platform(index, { x, y, width, height, dx, dy, period, phase, solid, clip }); an empty table clears it */
static int set_platform(lua_State *L) {
    typedef struct {
        Platform platform;
        Vec2 corner, size;
    } Values;
    static const Field FIELDS[] = {
        FIELD("x", NUMBER, Values, corner.x, WITHIN(-1e5f, 1e5f)),
        FIELD("y", NUMBER, Values, corner.y, WITHIN(-1e5f, 1e5f)),
        FIELD("width", NUMBER, Values, size.x, WITHIN(0, 1e5f)),
        FIELD("height", NUMBER, Values, size.y, WITHIN(0, 1e5f)),
        FIELD("dx", NUMBER, Values, platform.travel.x, WITHIN(-1e4f, 1e4f)),
        FIELD("dy", NUMBER, Values, platform.travel.y, WITHIN(-1e4f, 1e4f)),
        FIELD("period", SECONDS, Values, platform.period),
        FIELD("phase", NUMBER, Values, platform.phase, WITHIN(0, 1)),
        FIELD("solid", FLAG, Values, platform.is_solid),
        FIELD("", GROUP, Values, platform.look, .fields = LOOK_FIELDS),
        { 0 },
    };
    int index = (int)check_index(L, 1, PLATFORM_LIMIT);
    Values values = { .platform.look = PLAIN_LOOK };
    fields_read(L, 2, FIELDS, &values);
    values.platform.home = box_moved((Box){ 0, 0, values.size.x, values.size.y }, values.corner);
    platforms_set(&check_world(L)->platforms, index, values.platform);
    return 0;
}

/* leap(enemy, height, across) */
static int leap(lua_State *L) {
    World *world = check_world(L);
    uint32_t index = enemies_find(&world->enemies, (Handle)luaL_checkinteger(L, 1));
    if (index != NO_SLOT && world->gravity > 0)
        walkers_leap(world, index, check_float(L, 2), check_float(L, 3));
    return 0;
}

/* is_enemy_grounded(enemy) */
static int is_enemy_grounded(lua_State *L) {
    const Enemies *enemies = &check_world(L)->enemies;
    uint32_t slot = handles_find(&enemies->handles, (Handle)luaL_checkinteger(L, 1));
    lua_pushboolean(L, slot != NO_SLOT && check_world(L)->gravity > 0 && enemies->walkers[slot].body.ground);
    return 1;
}

/* player() -> is grounded, speed downward, has just jumped */
static int player(lua_State *L) {
    const Runner *runner = &check_world(L)->player.runner;
    lua_pushboolean(L, runner->body.ground != GROUND_NONE);
    lua_pushnumber(L, runner->body.velocity.y * TICKS_PER_SECOND);
    lua_pushboolean(L, runner->has_jumped);
    return 3;
}

/* ledge() -> x, y to which a fall would return the player */
static int ledge(lua_State *L) {
    return push_point(L, check_world(L)->player.runner.ledge);
}

/* ground_below(x, y) -> y | nothing over a pit */
static int ground_below(lua_State *L) {
    float ground = footing_ground_below(check_world(L), check_point(L, 1));
    lua_pushnumber(L, ground);
    return isinf(ground) ? 0 : 1;
}

void bind_side_view_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "configure", configure },
        { "hold_jump", hold_jump },
        { "set_platform", set_platform },
        { "leap", leap },
        { "is_enemy_grounded", is_enemy_grounded },
        { "player", player },
        { "ledge", ledge },
        { "ground_below", ground_below },
        { 0 },
    };
    vm_add_native(L, "side_view", FUNCTIONS);
}
