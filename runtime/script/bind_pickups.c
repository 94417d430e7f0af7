/* native.pickups: kinds, drops and the magnet. */
#include "script/fields.h"

static int define(lua_State *L) {
    static const Field FIELDS[] = {
        FIELD("radius", NUMBER, PickupKind, radius, WITHIN(0, PICKUP_RADIUS_LIMIT)),
        FIELD("magnetic", FLAG, PickupKind, magnetic),
        FIELD("merges", FLAG, PickupKind, merges),
        FIELD("", GROUP, PickupKind, look, .fields = LOOK_FIELDS),
        { 0 },
    };
    PickupKind kind = { .look = PLAIN_LOOK };
    fields_read(L, 2, FIELDS, &kind);

    /* Any further arguments are the tiers: a value and a clip for each. */
    for (int tier = 0; tier < PICKUP_TIERS && !lua_isnoneornil(L, 3 + 2 * tier); tier++) {
        kind.tier_value[tier] = check_float(L, 3 + 2 * tier);
        kind.tier_clip[tier] = (uint32_t)luaL_checkinteger(L, 4 + 2 * tier);
    }
    check_world(L)->pickups.kinds[check_index(L, 1, PICKUP_KIND_LIMIT)] = kind;
    return 0;
}

/* drop(kind, x, y, value) -> handle | nil when the pool is full */
static int drop(lua_State *L) {
    uint32_t kind = check_index(L, 1, PICKUP_KIND_LIMIT);
    return push_handle(L, pickups_drop(check_world(L), kind, check_point(L, 2), check_float(L, 4)));
}

static int attract(lua_State *L) {
    pickups_attract(check_world(L), check_float(L, 1));
    return 0;
}

/* list() -> { { kind, x, y, value }, ... } */
static int list(lua_State *L) {
    const Pickups *pickups = &check_world(L)->pickups;
    lua_Integer count = 0;
    lua_newtable(L);
    for (uint32_t i = 0; i < pickups->count; i++) {
        uint32_t slot = pickups->live[i];
        lua_createtable(L, 0, 5);
        set_integer_field(L, "handle", (lua_Integer)handles_of(&pickups->handles, slot));
        set_integer_field(L, "kind", pickups->kind[slot]);
        push_point(L, pickups_position(pickups, slot));
        lua_setfield(L, -3, "y");
        lua_setfield(L, -2, "x");
        lua_pushnumber(L, pickups->value[slot]);
        lua_setfield(L, -2, "value");
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

/* place(position in the list, x, y) */
static int place(lua_State *L) {
    Pickups *pickups = &check_world(L)->pickups;
    uint32_t slot = pickups->live[check_index(L, 1, pickups->count)];
    Vec2 position = check_point(L, 2);
    pickups->x[slot] = position.x;
    pickups->y[slot] = position.y;
    return 0;
}

/* remove(handle) */
static int remove_pickup(lua_State *L) {
    Pickups *pickups = &check_world(L)->pickups;
    uint32_t slot = handles_find(&pickups->handles, (Handle)luaL_checkinteger(L, 1));
    if (slot != NO_SLOT) {
        handles_retire(&pickups->handles, slot);
        pickups->count = handles_sweep(&pickups->handles, pickups->live, pickups->count);
    }
    return 0;
}

void bind_pickups_open(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        { "define", define },
        { "drop", drop },
        { "attract", attract },
        { "list", list },
        { "place", place },
        { "remove", remove_pickup },
        { 0 },
    };
    vm_add_native(L, "pickups", FUNCTIONS);
}
