/* native.world: the step, its events, the ground and the player's body. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "render/json_file.h"
#include "script/fields.h"

/* step(input x, input y) -> how many events wait */
static int step(lua_State *L) {
    World *world = check_world(L);
    world->player.input = check_point(L, 1);
    meter_step(host_of(L), world);
    lua_pushinteger(L, world->events.count);
    return 1;
}

/* event(n) -> type, subject, other, x, y, amount, kind, source */
static int event(lua_State *L) {
    const Events *events = &check_world(L)->events;
    const Event *item = &events->items[check_index(L, 1, events->count)];
    lua_pushinteger(L, item->type);
    push_handle(L, item->subject);
    push_handle(L, item->other);
    push_point(L, item->position);
    lua_pushnumber(L, item->amount);
    lua_pushinteger(L, item->kind);
    lua_pushinteger(L, item->source);
    return 8;
}

static int consume_events(lua_State *L) {
    Events *events = &check_world(L)->events;
    events_consume(events, check_index(L, 1, events->count + 1));
    return 0;
}

/* hash(text) -> the world's hash, mixed with the scripts' own state */
static int hash(lua_State *L) {
    size_t length = 0;
    const char *text = luaL_checklstring(L, 1, &length);
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash_bytes(world_hash(check_world(L)), text, length));
    lua_pushstring(L, digits);
    return 1;
}

/* From the side, the start is where the feet are. */
static Vec2 start_of(const Tilemap *map, const World *world) {
    float lift = world->gravity > 0 ? world->player.runner.body.half.y : 0;
    for (size_t i = 0; i < json_array_size(map->objects); i++) {
        const json_t *object = json_array_get(map->objects, i);
        if (strcmp(json_field_text(object, "type"), "start") == 0)
            return (Vec2){ json_field_number(object, "x"), json_field_number(object, "y") - lift };
    }
    return vec2_scale((Vec2){ (float)map->columns, (float)map->rows }, (float)map->tile_size / 2);
}

static void load_terrain(lua_State *L, bool is_reload, TerrainLayout layout) {
    if (!(is_reload ? world_reload_terrain : world_load_terrain)(check_world(L), layout))
        luaL_error(L, "not enough memory for the map");
}

/* load_map(map, is reload) -> its objects | nil when it cannot be read */
static int load_map(lua_State *L) {
    uint32_t number = (uint32_t)luaL_checkinteger(L, 1);
    const Tilemap *map = assets_map(host_of(L)->assets, number);
    if (!map)
        return 0;
    Vec2 start = start_of(map, check_world(L));
    load_terrain(L, lua_toboolean(L, 2), (TerrainLayout){ map->columns, map->rows, map->tile_size, map->solid, start });
    check_world(L)->scenery.map = number;
    push_json(L, map->objects);
    return 1;
}

/* open_ground(width, height, is reload) */
static int open_ground(lua_State *L) {
    Vec2 size = check_point(L, 1);
    load_terrain(L, lua_toboolean(L, 3),
                 (TerrainLayout){
                     .columns = clamp_int((int)ceilf(size.x / OPEN_GROUND_TILE), 1, TERRAIN_SIDE_LIMIT),
                     .rows = clamp_int((int)ceilf(size.y / OPEN_GROUND_TILE), 1, TERRAIN_SIDE_LIMIT),
                     .tile_size = OPEN_GROUND_TILE,
                     .start = vec2_scale(size, 0.5f),
                 });
    check_world(L)->scenery.map = 0;
    return 0;
}

static int set_player(lua_State *L) {
    static const Field FIELDS[] = {
        FIELD("speed", SPEED, Player, speed, WITHIN(0, 3000)),
        FIELD("radius", NUMBER, Player, radius, WITHIN(1, 64)),
        FIELD("magnet", NUMBER, Player, magnet, WITHIN(0, 1e5f)),
        FIELD("jump_height", NUMBER, Player, jumps.jump_height, WITHIN(0, 1e3f)),
        { 0 },
    };
    fields_read(L, 1, FIELDS, &check_world(L)->player);
    return 0;
}

static int place_player(lua_State *L) {
    world_place_player(check_world(L), check_point(L, 1));
    return 0;
}

/* bound_camera([left, top, right, bottom]) */
static int bound_camera(lua_State *L) {
    Box bounds = { optional_float(L, 1, 0), optional_float(L, 2, 0), optional_float(L, 3, 0), optional_float(L, 4, 0) };
    camera_bound(check_world(L), lua_isnoneornil(L, 1) ? NULL : &bounds);
    return 0;
}

/* protect_player(seconds); it never shortens a protection */
static int protect_player(lua_State *L) {
    World *world = check_world(L);
    uint32_t until = world_tick_after(world, check_ticks(L, 1));
    if (until > world->player.safe_until)
        world->player.safe_until = until;
    return 0;
}

/* add_source(name) -> its number */
static int add_source(lua_State *L) {
    uint32_t source = world_add_source(check_world(L), luaL_checkstring(L, 1));
    if (source == NO_SLOT)
        return luaL_error(L, "a run can have at most %d sources of damage", SOURCE_LIMIT);
    lua_pushinteger(L, source);
    return 1;
}

/* source(number) -> damage, kills */
static int source(lua_State *L) {
    const World *world = check_world(L);
    const Source *totals = &world->sources[check_index(L, 1, world->source_count)];
    lua_pushnumber(L, totals->damage);
    lua_pushinteger(L, totals->kills);
    return 2;
}

void bind_world_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "step", step },
        { "event", event },
        { "consume_events", consume_events },
        { "hash", hash },
        { "load_map", load_map },
        { "open_ground", open_ground },
        { "set_player", set_player },
        { "place_player", place_player },
        { "bound_camera", bound_camera },
        { "protect_player", protect_player },
        { "add_source", add_source },
        { "source", source },
        { 0 },
    };
    vm_add_native(L, "world", FUNCTIONS);
}
