/* native.inspect: all that the core knows about one entity, for the designer's inspector. It changes nothing. */
#include "render/outlines.h"
#include "script/fields.h"

static const float REACH = 4;           /* how far outside a body a click still picks it */
static const float PICTURE_SIZE = 2.2f; /* of a creature, against its body */

static void set_number_field(lua_State *L, const char *name, double value) {
    lua_pushnumber(L, value);
    lua_setfield(L, -2, name);
}

static void set_seconds_field(lua_State *L, const char *name, uint32_t until, uint32_t now) {
    set_number_field(L, name, until == FOREVER ? HUGE_VAL : ((double)until - now) / TICKS_PER_SECOND);
}

static void push_body(lua_State *L, Vec2 position, float radius) {
    lua_newtable(L);
    set_number_field(L, "x", position.x);
    set_number_field(L, "y", position.y);
    set_number_field(L, "radius", radius);
}

static void set_statuses(lua_State *L, const World *world, const Enemy *enemy) {
    lua_newtable(L);
    for (int i = 0; i < STATUSES_PER_ENEMY; i++) {
        const Status *status = &enemy->statuses[i];
        if (status->until <= world->tick)
            continue;
        lua_newtable(L);
        set_integer_field(L, "kind", status->kind);
        set_integer_field(L, "source", status->source);
        set_number_field(L, "power", status->power);
        set_seconds_field(L, "seconds", status->until, world->tick);
        lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    }
    lua_setfield(L, -2, "statuses");
}

static int enemy(lua_State *L) {
    const World *world = check_world(L);
    uint32_t index = enemies_find(&world->enemies, (Handle)luaL_checkinteger(L, 1));
    if (index == NO_SLOT)
        return 0;
    const Enemy *details = enemies_details(&world->enemies, index);
    push_body(L, enemies_position(&world->enemies, index), world->enemies.bodies.radius[index]);
    set_text_field(L, "movement", MOVEMENT_NAMES[details->movement]);
    set_number_field(L, "speed", details->speed * TICKS_PER_SECOND);
    lua_pushboolean(L, details->invulnerable);
    lua_setfield(L, -2, "is_shielded");
    set_statuses(L, world, details);
    return 1;
}

static int shot(lua_State *L) {
    const Shots *shots = &check_world(L)->shots;
    uint32_t slot = handles_find(&shots->handles, (Handle)luaL_checkinteger(L, 1));
    if (slot == NO_SLOT)
        return 0;
    const ShotRules *rules = &shots->rules[slot];
    push_body(L, shots->flights[slot].position, rules->radius);
    set_number_field(L, "damage", rules->hit.damage);
    set_number_field(L, "speed", rules->speed * TICKS_PER_SECOND);
    set_number_field(L, "pierce", rules->pierce < 1e6 ? rules->pierce : HUGE_VAL);
    set_seconds_field(L, "seconds", rules->lifetime, shots->flights[slot].age);
    set_integer_field(L, "source", rules->hit.source);
    return 1;
}

static int pickup(lua_State *L) {
    const Pickups *pickups = &check_world(L)->pickups;
    uint32_t slot = handles_find(&pickups->handles, (Handle)luaL_checkinteger(L, 1));
    if (slot == NO_SLOT)
        return 0;
    push_body(L, pickups_position(pickups, slot), pickups->kinds[pickups->kind[slot]].radius);
    set_integer_field(L, "kind", pickups->kind[slot]);
    set_number_field(L, "value", pickups->value[slot]);
    return 1;
}

typedef struct {
    const char *sort;
    Handle handle;
    float distance_squared;
} Pick;

static void consider(Pick *best, Pick candidate, Shape shape, Vec2 point) {
    candidate.distance_squared = vec2_distance_squared(shape.capsule.from, point);
    if (shape_touches(&shape, point, REACH) && candidate.distance_squared < best->distance_squared)
        *best = candidate;
}

/* pick(x, y) -> "player" | "enemy", "shot" or "pickup", and its handle | nothing. Creatures come first. */
static int pick(lua_State *L) {
    const World *world = check_world(L);
    Vec2 point = check_point(L, 1);
    Pick best = { .distance_squared = INFINITY };
    consider(&best, (Pick){ .sort = "player" }, shape_circle(world->player.position, world->player.radius), point);
    for (uint32_t index = 0; index < world->enemies.count; index++) {
        Shape body =
            shape_circle(enemies_position(&world->enemies, index), PICTURE_SIZE * world->enemies.bodies.radius[index]);
        if (!(world->enemies.bodies.flags[index] & BODY_DEAD))
            consider(&best, (Pick){ .sort = "enemy", .handle = enemies_handle(&world->enemies, index) }, body, point);
    }

    bool has_creature = best.sort != NULL;
    for (uint32_t i = 0; i < world->shots.count && !has_creature; i++) {
        uint32_t slot = world->shots.live[i];
        const Flight *flight = &world->shots.flights[slot];
        Shape shape = shots_shape(&world->shots.rules[slot], flight, flight->position);
        consider(&best, (Pick){ .sort = "shot", .handle = handles_of(&world->shots.handles, slot) }, shape, point);
    }
    for (uint32_t i = 0; i < world->pickups.count && !has_creature; i++) {
        const Pickups *pickups = &world->pickups;
        uint32_t slot = pickups->live[i];
        Shape body = shape_circle(pickups_position(pickups, slot), pickups->kinds[pickups->kind[slot]].radius);
        consider(&best, (Pick){ .sort = "pickup", .handle = handles_of(&pickups->handles, slot) }, body, point);
    }

    lua_pushstring(L, best.sort);
    return 1 + push_handle(L, best.handle);
}

static int draw_outlines(lua_State *L) {
    outlines_draw(&host_of(L)->screen, check_world(L));
    return 0;
}

void bind_inspect_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "enemy", enemy },
        { "shot", shot },
        { "pickup", pickup },
        { "pick", pick },
        { "draw_outlines", draw_outlines },
        { 0 },
    };
    vm_add_native(L, "inspect", FUNCTIONS);
}
