/* native.enemies: kinds, spawning, orders and damage. An order to an enemy that is gone does nothing. */
#include "script/fields.h"
#include "sim/spawning.h"

const char *const MOVEMENT_NAMES[] = {
    "chase", "straight", "swarm", "keep_distance", "dash", "orbit", "still", NULL,
};
static const char *const SIDES[] = { "right", "bottom", "left", "top", "any", NULL };
static const float SPEED_LIMIT = 3000;

static const Field KIND_FIELDS[] = {
    FIELD("health", NUMBER, EnemyKind, health, WITHIN(0, 1e9f)),
    FIELD("speed", SPEED, EnemyKind, speed, WITHIN(0, 3000)),
    FIELD("radius", NUMBER, EnemyKind, radius, WITHIN(1, 256)),
    FIELD("touch_damage", NUMBER, EnemyKind, touch_damage, WITHIN(0, 1e9f)),
    FIELD("knockback_factor", NUMBER, EnemyKind, knockback, WITHIN(0, 10)),
    FIELD("movement", CHOICE, EnemyKind, movement, .choices = MOVEMENT_NAMES),
    FIELD("range", NUMBER, EnemyKind, range, WITHIN(0, 1e4f)),
    FIELD("dash_speed", SPEED, EnemyKind, dash_speed, WITHIN(0, 3000)),
    FIELD("dash_wind_up", SECONDS, EnemyKind, dash_ticks[DASH_WIND_UP]),
    FIELD("dash_seconds", SECONDS, EnemyKind, dash_ticks[DASH_RUSH]),
    FIELD("dash_rest", SECONDS, EnemyKind, dash_ticks[DASH_REST]),
    FIELD("ghost", FLAG, EnemyKind, ghost),
    FIELD("scenery", FLAG, EnemyKind, scenery),
    FIELD("stays", FLAG, EnemyKind, stays),
    FIELD("faces_player", FLAG, EnemyKind, faces_player),
    FIELD("heavy", FLAG, EnemyKind, heavy),
    FIELD("jump_height", NUMBER, EnemyKind, jump_height, WITHIN(0, 1e3f)),
    FIELD("", GROUP, EnemyKind, look, .fields = LOOK_FIELDS),
    FIELD("attack_clip", BITS, EnemyKind, attack_clip),
    FIELD("death_clip", BITS, EnemyKind, death_clip),
    FIELD("aura", BITS, EnemyKind, aura),
    { 0 },
};

static const Field STATUS_FIELDS[] = {
    FIELD("speed_factor", NUMBER, StatusKind, effect.speed, WITHIN(0, 4)),
    FIELD("damage_factor", NUMBER, StatusKind, effect.damage_dealt, WITHIN(0, 100)),
    FIELD("harm_factor", NUMBER, StatusKind, effect.damage_taken, WITHIN(0, 100)),
    FIELD("pulse", SECONDS, StatusKind, pulse_ticks),
    FIELD("tint", BITS, StatusKind, tint),
    FIELD("clip", BITS, StatusKind, mark_clip),
    { 0 },
};

static uint32_t find_enemy(lua_State *L) {
    return enemies_find(&check_world(L)->enemies, (Handle)luaL_checkinteger(L, 1));
}

/* define(kind, values); a new kind takes the next number */
static int define(lua_State *L) {
    World *world = check_world(L);
    uint32_t kind = check_index(L, 1, (size_t)min_int((int)world->enemies.kind_count + 1, ENEMY_KIND_LIMIT));
    EnemyKind values = { .health = 1, .radius = 6, .knockback = 1, .look = PLAIN_LOOK };
    fields_read(L, 2, KIND_FIELDS, &values);
    enemies_define(world, kind, &values);
    return 0;
}

static int define_status(lua_State *L) {
    StatusKind values = { .effect = { 1, 1, 1 }, .tint = WHITE };
    fields_read(L, 2, STATUS_FIELDS, &values);
    check_world(L)->status_kinds[check_index(L, 1, STATUS_KIND_LIMIT)] = values;
    return 0;
}

/* spawn(kind, x, y [, health scale [, damage scale]]) -> handle | nil when the pool is full */
static int spawn(lua_State *L) {
    World *world = check_world(L);
    EnemySpawn wanted = {
        .kind = check_index(L, 1, world->enemies.kind_count),
        .position = check_point(L, 2),
        .health_scale = max_float(optional_float(L, 4, 1), 0),
        .damage_scale = max_float(optional_float(L, 5, 1), 0),
    };
    return push_handle(L, enemies_spawn(world, wanted));
}

/* find_place(stream, side, radius) -> x, y | nothing */
static int find_place(lua_State *L) {
    Side side = (Side)luaL_checkoption(L, 2, "any", SIDES);
    Vec2 place;
    bool is_found = spawning_find_place(check_world(L), check_stream(L, 1), side, check_float(L, 3), &place);
    return is_found ? push_point(L, place) : 0;
}

static int is_good_place(lua_State *L) {
    lua_pushboolean(L, spawning_is_good_place(check_world(L), check_point(L, 1), check_float(L, 3)));
    return 1;
}

static int remove_enemy(lua_State *L) {
    uint32_t index = find_enemy(L);
    if (index != NO_SLOT)
        enemies_remove(check_world(L), index);
    return 0;
}

static int place(lua_State *L) {
    uint32_t index = find_enemy(L);
    if (index != NO_SLOT)
        enemies_place(check_world(L), index, check_point(L, 2));
    return 0;
}

/* move(handle, movement, speed [, angle]) */
static int move(lua_State *L) {
    World *world = check_world(L);
    uint32_t index = find_enemy(L);
    Movement movement = (Movement)luaL_checkoption(L, 2, NULL, MOVEMENT_NAMES);
    float speed = clamp_float(check_float(L, 3), 0, SPEED_LIMIT) / TICKS_PER_SECOND;
    if (index == NO_SLOT)
        return 0;
    if (!lua_isnoneornil(L, 4))
        enemies_details(&world->enemies, index)->heading = vec2_from_angle(check_float(L, 4));
    enemies_set_movement(world, index, movement, speed);
    return 0;
}

/* set(handle, { health, invulnerable, pose }) */
static int set(lua_State *L) {
    static const Field FIELDS[] = {
        FIELD("health", NUMBER, Enemy, health, WITHIN(0.001f, 1e15f)),
        FIELD("invulnerable", FLAG, Enemy, invulnerable),
        FIELD("pose", BITS, Enemy, pose),
        { 0 },
    };
    World *world = check_world(L);
    uint32_t index = find_enemy(L);
    if (index == NO_SLOT)
        return 0;
    Enemy *enemy = enemies_details(&world->enemies, index);
    fields_read(L, 2, FIELDS, enemy);
    enemy->health = min_float(enemy->health, enemy->max_health);
    if (lua_getfield(L, 2, "pose") != LUA_TNIL)
        enemy->posed_at = world->tick;
    return 0;
}

/* scales(handle) -> health scale, damage scale, what its statuses multiply its damage by */
static int scales(lua_State *L) {
    const World *world = check_world(L);
    uint32_t index = find_enemy(L);
    if (index == NO_SLOT)
        return 0;
    const Enemy *enemy = enemies_details(&world->enemies, index);
    push_point(L, (Vec2){ enemy->health_scale, enemy->damage_scale });
    lua_pushnumber(L, statuses_effect(world, index).damage_dealt);
    return 3;
}

/* hurt(handle, hit) -> damage dealt; knockback is away from the player */
static int hurt(lua_State *L) {
    World *world = check_world(L);
    Hit hit = { 0 };
    fields_read(L, 2, HIT_FIELDS, &hit);
    uint32_t index = find_enemy(L);
    float damage = 0;
    if (index != NO_SLOT) {
        Vec2 away = vec2_unit(vec2_subtract(enemies_position(&world->enemies, index), world->player.position));
        damage = damage_enemy_toward(world, index, &hit, away);
    }
    lua_pushnumber(L, damage);
    return 1;
}

void bind_enemies_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "define", define },
        { "define_status", define_status },
        { "spawn", spawn },
        { "find_place", find_place },
        { "is_good_place", is_good_place },
        { "remove", remove_enemy },
        { "place", place },
        { "move", move },
        { "set", set },
        { "scales", scales },
        { "hurt", hurt },
        { 0 },
    };
    vm_add_native(L, "enemies", FUNCTIONS);
}
