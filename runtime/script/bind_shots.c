/* native.shots. A shot's many values are read once into a template, so that firing one costs little. */
#include "script/fields.h"

static const char TEMPLATE_TYPE[] = "vesper.shot_template";
static const char *const MOTIONS[] = { "straight", "home", "return", "orbit", "attached", NULL };
static const char *const WALL_RULES[] = { "pass", "stop", "bounce", NULL };
static const char *const TARGETS[] = { "enemies", "player", "nothing", NULL };

static const Field FIELDS[] = {
    FIELD("", GROUP, ShotDesc, rules, .fields = FORM_FIELDS),
    FIELD("", GROUP, ShotDesc, rules.hit, .fields = HIT_FIELDS),
    FIELD("", GROUP, ShotDesc, style.look, .fields = LOOK_FIELDS),
    FIELD("motion", CHOICE, ShotDesc, rules.motion, .choices = MOTIONS),
    FIELD("walls", CHOICE, ShotDesc, rules.walls, .choices = WALL_RULES),
    FIELD("target", CHOICE, ShotDesc, rules.target, .choices = TARGETS),
    FIELD("lifetime", SECONDS, ShotDesc, rules.lifetime),
    FIELD("delay", SECONDS, ShotDesc, rules.delay),
    FIELD("speed", SPEED, ShotDesc, rules.speed, WITHIN(-12000, 12000)),
    FIELD("acceleration", ACCELERATION, ShotDesc, rules.acceleration, WITHIN(-1e5f, 1e5f)),
    FIELD("gravity", ACCELERATION, ShotDesc, rules.gravity, WITHIN(-1e5f, 1e5f)),
    FIELD("turn", SPEED, ShotDesc, rules.turn, WITHIN(-10800, 10800)),
    FIELD("distance", NUMBER, ShotDesc, rules.distance, WITHIN(-1e4f, 1e4f)),
    FIELD("growth", SPEED, ShotDesc, rules.growth, WITHIN(-1e4f, 1e4f)),
    FIELD("pierce", COUNT, ShotDesc, rules.pierce),
    FIELD("rehit", SECONDS, ShotDesc, rules.rehit_ticks),
    FIELD("bounces", COUNT, ShotDesc, rules.bounces),
    FIELD("reports_hits", FLAG, ShotDesc, rules.reports_hits),
    FIELD("reports_end", FLAG, ShotDesc, rules.reports_end),
    FIELD("fill", BITS, ShotDesc, style.fill),
    FIELD("spin", SPEED, ShotDesc, style.spin, WITHIN(-10800, 10800)),
    FIELD("rotates", FLAG, ShotDesc, style.rotates),
    FIELD("underfoot", FLAG, ShotDesc, style.on_ground),
    { 0 },
};

static uint32_t find_shot(lua_State *L) {
    return handles_find(&check_world(L)->shots.handles, (Handle)luaL_checkinteger(L, 1));
}

static int template(lua_State *L) {
    ShotDesc desc = { .rules.lifetime = TICKS_PER_SECOND, .style.look = PLAIN_LOOK };
    fields_read(L, 1, FIELDS, &desc);
    *(ShotDesc *)lua_newuserdatauv(L, sizeof desc, 0) = desc;
    luaL_setmetatable(L, TEMPLATE_TYPE);
    return 1;
}

/* fire(template, x, y, angle [, anchor]) -> handle | nil when the pool is full */
static int fire(lua_State *L) {
    Flight flight = {
        .position = check_point(L, 2),
        .direction = vec2_from_angle(check_float(L, 4)),
        .anchor = (Handle)luaL_optinteger(L, 5, 0),
    };
    return push_handle(L, shots_fire(check_world(L), luaL_checkudata(L, 1, TEMPLATE_TYPE), flight));
}

/* get(handle) -> x, y, angle | nothing when it is gone */
static int get(lua_State *L) {
    uint32_t slot = find_shot(L);
    if (slot == NO_SLOT)
        return 0;
    const Flight *flight = &check_world(L)->shots.flights[slot];
    push_point(L, flight->position);
    lua_pushnumber(L, vec2_angle(flight->direction));
    return 3;
}

/* steer(handle, x, y, angle, values) */
static int steer(lua_State *L) {
    Shots *shots = &check_world(L)->shots;
    uint32_t slot = find_shot(L);
    if (slot == NO_SLOT)
        return 0;
    ShotDesc desc = { shots->rules[slot], shots->styles[slot] };
    fields_read(L, 5, FIELDS, &desc);
    shots->flights[slot].position = check_point(L, 2);
    shots->flights[slot].direction = vec2_from_angle(check_float(L, 4));
    shots->rules[slot] = desc.rules;
    shots->styles[slot] = desc.style;
    return 0;
}

static int remove_shot(lua_State *L) {
    uint32_t slot = find_shot(L);
    if (slot != NO_SLOT)
        shots_end(check_world(L), slot);
    return 0;
}

void bind_shots_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "template", template }, { "fire", fire },          { "get", get },
        { "steer", steer },       { "remove", remove_shot }, { 0 },
    };
    luaL_newmetatable(L, TEMPLATE_TYPE);
    lua_pop(L, 1);
    vm_add_native(L, "shots", FUNCTIONS);
}
