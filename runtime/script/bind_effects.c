/* native.effects: what is only seen and heard. Nothing here returns a value, so no run can depend on it. */
#include "script/fields.h"

static const char *const NUMBER_STYLES[] = { "normal", "critical", "heal", "hurt", NULL };
static const float SHAKE_LIMIT = 8;

static const Field BURST_FIELDS[] = {
    FIELD("", GROUP, Burst, look, .fields = LOOK_FIELDS),
    FIELD("count", INDEX, Burst, count, .high = PARTICLE_LIMIT + 1),
    FIELD("lifetime", SECONDS, Burst, lifetime),
    FIELD("speed", SPEED, Burst, speed, WITHIN(0, 1e4f)),
    FIELD("gravity", ACCELERATION, Burst, gravity, WITHIN(-1e5f, 1e5f)),
    FIELD("angle", NUMBER, Burst, angle, WITHIN(-1e6f, 1e6f)),
    FIELD("spread", NUMBER, Burst, spread, WITHIN(0, 360)),
    { 0 },
};

#define PLAIN_BURST ((Burst){ .look = PLAIN_LOOK, .count = 1, .spread = 360 })

static int set_feedback(lua_State *L) {
    static const Field FIELDS[] = {
        FIELD("hit", TABLE, Feedback, hit, .fields = BURST_FIELDS),
        FIELD("kill", TABLE, Feedback, kill, .fields = BURST_FIELDS),
        FIELD("kill_extra", TABLE, Feedback, kill_extra, .fields = BURST_FIELDS),
        FIELD("hit_sound", BITS, Feedback, hit_sound),
        FIELD("critical_sound", BITS, Feedback, critical_sound),
        FIELD("kill_sound", BITS, Feedback, kill_sound),
        FIELD("hostile_halo", BITS, Feedback, hostile_halo),
        FIELD("digits", BITS, Feedback, digits_clip),
        { 0 },
    };
    Feedback feedback = { .hit = PLAIN_BURST, .kill = PLAIN_BURST, .kill_extra = PLAIN_BURST };
    fields_read(L, 1, FIELDS, &feedback);
    check_world(L)->effects.feedback = feedback;
    return 0;
}

/* burst(values, x, y) */
static int burst(lua_State *L) {
    Burst values = PLAIN_BURST;
    fields_read(L, 1, BURST_FIELDS, &values);
    effects_burst(check_world(L), &values, check_point(L, 2));
    return 0;
}

/* number(x, y, value, style) */
static int number(lua_State *L) {
    NumberStyle style = (NumberStyle)luaL_checkoption(L, 4, NULL, NUMBER_STYLES);
    effects_number(check_world(L), check_point(L, 1), check_float(L, 3), style);
    return 0;
}

static int sound(lua_State *L) {
    effects_cue(check_world(L), (Cue){ (uint32_t)luaL_checkinteger(L, 1), optional_float(L, 2, 0) });
    return 0;
}

static int shake(lua_State *L) {
    Effects *effects = &check_world(L)->effects;
    effects->shake = clamp_float(check_float(L, 1), effects->shake, SHAKE_LIMIT);
    return 0;
}

static int set_scenery(lua_State *L) {
    static const Field FIELDS[] = {
        FIELD("ambient", BITS, Scenery, ambient),
        FIELD("lamps", NUMBER, Scenery, lamps, WITHIN(0, 1)),
        { 0 },
    };
    fields_read(L, 1, FIELDS, &check_world(L)->scenery);
    return 0;
}

/* set_light(index, x, y, radius, colour) */
static int set_light(lua_State *L) {
    Light light = { check_point(L, 2), check_float(L, 4), (uint32_t)luaL_checkinteger(L, 5) };
    check_world(L)->scenery.lights[check_index(L, 1, LIGHT_LIMIT)] = light;
    return 0;
}

/* set_figure(index, values, x, y); with no clip among the values there is none */
static int set_figure(lua_State *L) {
    static const Field FIELDS[] = {
        FIELD("", GROUP, Figure, look, .fields = LOOK_FIELDS),
        FIELD("lift", NUMBER, Figure, lift, WITHIN(0, 1000)),
        FIELD("mirrored", FLAG, Figure, mirrored),
        { 0 },
    };
    Figure figure = { .look = PLAIN_LOOK, .position = check_point(L, 3) };
    fields_read(L, 2, FIELDS, &figure);
    check_world(L)->scenery.figures[check_index(L, 1, FIGURE_LIMIT)] = figure;
    return 0;
}

/* pose_player(values [, restart the animation]) */
static int pose_player(lua_State *L) {
    static const Field FIELDS[] = {
        FIELD("", GROUP, Player, look, .fields = LOOK_FIELDS),
        FIELD("mirrored", FLAG, Player, mirrored),
        FIELD("holds", FLAG, Player, holds_pose),
        { 0 },
    };
    World *world = check_world(L);
    fields_read(L, 1, FIELDS, &world->player);
    if (lua_toboolean(L, 2))
        world->player.posed_at = world->tick;
    return 0;
}

static int flash_player(lua_State *L) {
    World *world = check_world(L);
    world->player.hurt_at = world->tick;
    return 0;
}

void bind_effects_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "set_feedback", set_feedback },
        { "burst", burst },
        { "number", number },
        { "sound", sound },
        { "shake", shake },
        { "set_scenery", set_scenery },
        { "set_light", set_light },
        { "set_figure", set_figure },
        { "pose_player", pose_player },
        { "flash_player", flash_player },
        { 0 },
    };
    vm_add_native(L, "effects", FUNCTIONS);
}
