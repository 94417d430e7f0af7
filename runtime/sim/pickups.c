#include "sim/pickups.h"

#include "sim/world.h"

static const float PULL_START = 0.3f;
static const float PULL_ACCELERATION = 0.14f;
static const float HOVER = 8;
static const float SINKING_SPEED = 3;

void pickups_init(Pickups *pickups, Arena *arena, uint32_t capacity) {
    handles_init(&pickups->handles, arena, capacity);
    pickups->live = arena_push(arena, capacity, sizeof(uint32_t));
    pickups->x = arena_push(arena, capacity, sizeof(float));
    pickups->y = arena_push(arena, capacity, sizeof(float));
    pickups->pull = arena_push(arena, capacity, sizeof(float));
    pickups->value = arena_push(arena, capacity, sizeof(double));
    pickups->kind = arena_push(arena, capacity, sizeof(uint32_t));
    pickups->born = arena_push(arena, capacity, sizeof(uint32_t));
    pickups->kinds = arena_push(arena, PICKUP_KIND_LIMIT, sizeof(PickupKind));
}

static uint32_t nearest_of_kind(const Pickups *pickups, uint32_t kind, Vec2 position) {
    uint32_t nearest = NO_SLOT;
    float least = INFINITY;
    for (uint32_t i = 0; i < pickups->count; i++) {
        uint32_t slot = pickups->live[i];
        float distance = vec2_distance_squared(pickups_position(pickups, slot), position);
        if (distance < least && pickups->kind[slot] == kind && handles_in_use(&pickups->handles, slot)) {
            least = distance;
            nearest = slot;
        }
    }
    return nearest;
}

Handle pickups_drop(World *world, uint32_t kind, Vec2 position, double value) {
    Pickups *pickups = &world->pickups;
    bool is_crowded = pickups->count >= pickups->handles.capacity / 4 * 3;
    uint32_t slot = is_crowded && pickups->kinds[kind].merges ? nearest_of_kind(pickups, kind, position) : NO_SLOT;
    if (slot != NO_SLOT) {
        pickups->value[slot] += value;
        pickups->merged++;

        /* A heap left far behind comes to where the fight is, or what is earned there could not be collected. */
        if (!box_contains(world->view, pickups_position(pickups, slot))) {
            pickups->x[slot] = position.x;
            pickups->y[slot] = position.y;
        }
        return handles_of(&pickups->handles, slot);
    }

    slot = handles_take(&pickups->handles);
    if (slot == NO_SLOT)
        return 0;
    pickups->live[pickups->count++] = slot;
    pickups->x[slot] = position.x;
    pickups->y[slot] = position.y;
    pickups->pull[slot] = 0;
    pickups->value[slot] = value;
    pickups->kind[slot] = kind;
    pickups->born[slot] = world->tick;
    return handles_of(&pickups->handles, slot);
}

void pickups_attract(World *world, float range) {
    Pickups *pickups = &world->pickups;
    for (uint32_t i = 0; i < pickups->count; i++) {
        uint32_t slot = pickups->live[i];
        bool is_near = vec2_distance_squared(pickups_position(pickups, slot), world->player.position) < range * range;
        if (is_near && pickups->kinds[pickups->kind[slot]].magnetic)
            pickups->pull[slot] = max_float(pickups->pull[slot], PULL_START);
    }
}

static void collect(World *world, uint32_t slot) {
    Pickups *pickups = &world->pickups;
    events_add(&world->events, (Event){
                                   .type = EVENT_PICKUP,
                                   .subject = handles_of(&pickups->handles, slot),
                                   .kind = pickups->kind[slot],
                                   .amount = (float)pickups->value[slot],
                                   .position = pickups_position(pickups, slot),
                               });
    handles_retire(&pickups->handles, slot);
}

static void step_near_player(World *world, uint32_t slot) {
    Pickups *pickups = &world->pickups;
    const Player *player = &world->player;
    const PickupKind *kind = &pickups->kinds[pickups->kind[slot]];
    Vec2 to_player = vec2_subtract(player->position, pickups_position(pickups, slot));
    float distance = vec2_length(to_player);

    if (distance < player->radius + kind->radius + pickups->pull[slot]) {
        collect(world, slot);
    } else if (pickups->pull[slot] > 0) {
        pickups->x[slot] += to_player.x / distance * pickups->pull[slot];
        pickups->y[slot] += to_player.y / distance * pickups->pull[slot];
        pickups->pull[slot] += PULL_ACCELERATION;
    } else if (kind->magnetic && distance < player->magnet) {
        pickups->pull[slot] = PULL_START;
    }
}

/* They sink to the ground. One that would be lost in a pit flies to the player. */
static void let_fall(World *world) {
    Pickups *pickups = &world->pickups;
    for (uint32_t i = 0; i < pickups->count; i++) {
        uint32_t slot = pickups->live[i];
        if (pickups->pull[slot] > 0)
            continue;
        float rest = footing_ground_below(world, pickups_position(pickups, slot)) - HOVER;
        float speed = min_float((float)(world->tick - pickups->born[slot]) * world->gravity / 2, SINKING_SPEED);
        pickups->y[slot] = min_float(pickups->y[slot] + speed, rest);
        if (pickups->y[slot] > world->terrain.size.y)
            pickups->pull[slot] = PULL_START;
    }
}

void pickups_step(World *world) {
    if (world->gravity > 0)
        let_fall(world);
    Pickups *pickups = &world->pickups;
    const Player *player = &world->player;
    float reach = max_float(player->magnet, player->radius + PICKUP_RADIUS_LIMIT);
    for (uint32_t i = 0; i < pickups->count; i++) {
        uint32_t slot = pickups->live[i];
        bool is_near = vec2_distance_squared(pickups_position(pickups, slot), player->position) < reach * reach;
        if ((is_near || pickups->pull[slot] > 0) && handles_in_use(&pickups->handles, slot))
            step_near_player(world, slot);
    }
    pickups->count = handles_sweep(&pickups->handles, pickups->live, pickups->count);
}
