/* native.query: questions about the world that change nothing, so the shell may ask them too. */
#include "script/fields.h"
#include "sim/danger.h"
#include "sim/spawning.h"

static int tick(lua_State *L) {
    lua_pushinteger(L, check_world(L)->tick);
    return 1;
}

/* player() -> x, y, facing x, facing y */
static int player(lua_State *L) {
    const Player *body = &check_world(L)->player;
    return push_point(L, body->position) + push_point(L, body->facing);
}

/* view() -> left, top, right, bottom */
static int view(lua_State *L) {
    Box box = check_world(L)->view;
    return push_point(L, (Vec2){ box.left, box.top }) + push_point(L, (Vec2){ box.right, box.bottom });
}

static int map_size(lua_State *L) {
    return push_point(L, check_world(L)->terrain.size);
}

static int is_reachable(lua_State *L) {
    lua_pushboolean(L, terrain_is_reachable(&check_world(L)->terrain, check_point(L, 1)));
    return 1;
}

/* enemy(handle) -> x, y, health, full health, kind | nothing when it is gone */
static int enemy(lua_State *L) {
    const Enemies *enemies = &check_world(L)->enemies;
    uint32_t index = enemies_find(enemies, (Handle)luaL_checkinteger(L, 1));
    if (index == NO_SLOT)
        return 0;
    const Enemy *details = enemies_details(enemies, index);
    push_point(L, enemies_position(enemies, index));
    push_point(L, (Vec2){ details->health, details->max_health });
    lua_pushinteger(L, details->kind);
    return 5;
}

static int push_found(lua_State *L, const World *world, uint32_t count) {
    lua_createtable(L, (int)count, 0);
    for (uint32_t i = 0; i < count; i++) {
        push_handle(L, enemies_handle(&world->enemies, world->grid.found[i]));
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

/* nearest(x, y, range, count) -> handles */
static int nearest(lua_State *L) {
    const World *world = check_world(L);
    uint32_t wanted = check_index(L, 4, GRID_NEAREST_LIMIT + 1);
    return push_found(L, world, grid_query_nearest(world, check_point(L, 1), check_float(L, 3), wanted));
}

/* enemies_in({ shape, x, y, radius, angle, length, arc, width }) -> handles */
static int enemies_in(lua_State *L) {
    typedef struct {
        ShotRules rules;
        Vec2 position;
        float angle;
    } Area;
    static const Field FIELDS[] = {
        FIELD("", GROUP, Area, rules, .fields = FORM_FIELDS),
        FIELD("x", NUMBER, Area, position.x, WITHIN(-1e6f, 1e6f)),
        FIELD("y", NUMBER, Area, position.y, WITHIN(-1e6f, 1e6f)),
        FIELD("angle", NUMBER, Area, angle, WITHIN(-1e6f, 1e6f)),
        { 0 },
    };
    Area area = { 0 };
    fields_read(L, 1, FIELDS, &area);
    Flight flight = { .position = area.position, .direction = vec2_from_angle(area.angle) };
    Shape shape = shots_shape(&area.rules, &flight, area.position);
    return push_found(L, check_world(L), grid_query(check_world(L), &shape));
}

/* alive([kind]) -> how many, without scenery unless that is the kind */
static int alive(lua_State *L) {
    const Enemies *enemies = &check_world(L)->enemies;
    bool wants_all = lua_isnoneornil(L, 1);
    lua_pushinteger(L, wants_all ? enemies->alive : enemies->alive_by_kind[check_index(L, 1, enemies->kind_count)]);
    return 1;
}

/* census() -> how many enemies are on screen, to its right, below, to its left and above */
static int census(lua_State *L) {
    const World *world = check_world(L);
    const Enemies *enemies = &world->enemies;
    int on_screen = 0;
    int beyond[SIDE_ANY] = { 0 };
    for (uint32_t index = 0; index < enemies->count; index++) {
        Vec2 position = enemies_position(enemies, index);
        if (enemies->bodies.flags[index] & (BODY_DEAD | BODY_SCENERY))
            continue;
        if (box_contains(world->view, position))
            on_screen++;
        else
            beyond[spawning_side_of(world->view, position)]++;
    }

    lua_pushinteger(L, on_screen);
    for (int side = 0; side < SIDE_ANY; side++)
        lua_pushinteger(L, beyond[side]);
    return 1 + SIDE_ANY;
}

/* pools() -> by pool: { used, capacity, overflow } */
static int pools(lua_State *L) {
    const World *world = check_world(L);
    const struct {
        const char *name;
        uint32_t used, capacity, overflow;
    } rows[] = {
        { "enemies", world->enemies.count, world->enemies.handles.capacity, world->enemies.handles.refused },
        { "shots", world->shots.count, world->shots.handles.capacity, world->shots.handles.refused },
        { "pickups", world->pickups.count, world->pickups.handles.capacity, world->pickups.handles.refused },
        { "contacts", world->contacts.count, world->contacts.capacity, world->contacts.refused },
        { "events", world->events.count, world->events.capacity, world->events.dropped },
    };
    lua_newtable(L);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        lua_createtable(L, 0, 3);
        set_integer_field(L, "used", rows[i].used);
        set_integer_field(L, "capacity", rows[i].capacity);
        set_integer_field(L, "overflow", rows[i].overflow);
        lua_setfield(L, -2, rows[i].name);
    }
    return 1;
}

/* outlook(seconds, dangers, freedoms) fills the two lists */
static int outlook(lua_State *L) {
    float ticks = clamp_float(check_float(L, 1), 0, 2) * TICKS_PER_SECOND;
    luaL_checktype(L, 2, LUA_TTABLE);
    luaL_checktype(L, 3, LUA_TTABLE);
    Outlook seen = danger_outlook(check_world(L), ticks);
    for (int choice = 0; choice < DANGER_CHOICES; choice++) {
        push_point(L, (Vec2){ seen.freedom[choice], seen.danger[choice] });
        lua_rawseti(L, 2, choice + 1);
        lua_rawseti(L, 3, choice + 1);
    }
    return 0;
}

static int best_pickup(lua_State *L) {
    const World *world = check_world(L);
    uint32_t slot = danger_best_pickup(world);
    return slot == NO_SLOT ? 0 : push_point(L, pickups_position(&world->pickups, slot));
}

void bind_query_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "tick", tick },
        { "player", player },
        { "view", view },
        { "map_size", map_size },
        { "is_reachable", is_reachable },
        { "enemy", enemy },
        { "nearest", nearest },
        { "enemies_in", enemies_in },
        { "alive", alive },
        { "census", census },
        { "pools", pools },
        { "outlook", outlook },
        { "best_pickup", best_pickup },
        { 0 },
    };
    vm_add_native(L, "query", FUNCTIONS);
}
