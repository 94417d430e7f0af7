#include "sim/shots.h"

#include "sim/shot_motion.h"
#include "sim/world.h"

enum {
    FETCH_AHEAD = 3,
    BODIES_THAT_FIT_IN_CACHE = 16384,
};

void shots_init(Shots *shots, Arena *arena, uint32_t capacity) {
    handles_init(&shots->handles, arena, capacity);
    shots->live = arena_push(arena, capacity, sizeof(uint32_t));
    shots->flights = arena_push(arena, capacity, sizeof(Flight));
    shots->rules = arena_push(arena, capacity, sizeof(ShotRules));
    shots->styles = arena_push(arena, capacity, sizeof(ShotStyle));
}

Handle shots_fire(World *world, const ShotDesc *desc, Flight flight) {
    Shots *shots = &world->shots;
    uint32_t slot = handles_take(&shots->handles);
    if (slot == NO_SLOT)
        return 0;

    shots->live[shots->count++] = slot;
    shots->flights[slot] = flight;
    shots->rules[slot] = desc->rules;
    shots->styles[slot] = desc->style;
    shot_motion_start(world, slot);
    return handles_of(&shots->handles, slot);
}

void shots_end(World *world, uint32_t slot) {
    Shots *shots = &world->shots;
    if (shots->rules[slot].reports_end) {
        events_add(&world->events, (Event){
                                       .type = EVENT_EXPIRE,
                                       .subject = handles_of(&shots->handles, slot),
                                       .position = shots->flights[slot].position,
                                   });
    }
    handles_retire(&shots->handles, slot);
}

__attribute__((always_inline)) inline Shape shots_shape(const ShotRules *rules, const Flight *flight, Vec2 from) {
    if (rules->form == FORM_ARC) {
        float inner = rules->width > 0 ? max_float(rules->radius - rules->width, 0) : 0;
        return shape_arc(flight->position, rules->radius, inner, flight->direction, rules->degrees);
    }
    if (rules->form == FORM_LINE) {
        Vec2 tip = vec2_add(flight->position, vec2_scale(flight->direction, rules->length));
        return shape_capsule(flight->position, tip, rules->radius);
    }
    return shape_capsule(from, flight->position, rules->radius);
}

/* Keeps in the grid's `found` the enemies that this shot may hit now. */
static uint32_t drop_barred(World *world, Handle shot, uint32_t count) {
    uint32_t *found = world->grid.found;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!contacts_is_barred(&world->contacts, shot, enemies_handle(&world->enemies, found[i]), world->tick))
            found[kept++] = found[i];
    }
    return kept;
}

static void bring_nearest_to_front(const Enemies *enemies, uint32_t *found, uint32_t count, Vec2 point) {
    uint32_t nearest = 0;
    float least = INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        float distance = vec2_distance_squared(enemies_position(enemies, found[i]), point);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    uint32_t index = found[nearest];
    found[nearest] = found[0];
    found[0] = index;
}

/* A flying shot knocks enemies along its way; any other knocks them away from the player or from its middle. */
static Vec2 knock_direction(const World *world, uint32_t slot, Vec2 victim) {
    const ShotRules *rules = &world->shots.rules[slot];
    const Flight *flight = &world->shots.flights[slot];
    if (rules->motion == MOTION_ORBIT || rules->motion == MOTION_ATTACHED)
        return vec2_unit(vec2_subtract(victim, world->player.position));
    return rules->speed != 0 ? flight->direction : vec2_unit(vec2_subtract(victim, flight->position));
}

static void land_hit(World *world, uint32_t slot, uint32_t index) {
    const ShotRules *rules = &world->shots.rules[slot];
    Event event = {
        .type = EVENT_HIT,
        .subject = handles_of(&world->shots.handles, slot),
        .other = enemies_handle(&world->enemies, index),
        .position = enemies_position(&world->enemies, index),
    };
    event.amount = damage_enemy_toward(world, index, &rules->hit, knock_direction(world, slot, event.position));
    if (rules->reports_hits)
        events_add(&world->events, event);
}

/* Returns false when the shot is spent. */
static bool hit_enemies(World *world, uint32_t slot, const Shape *shape) {
    uint32_t count = grid_query(world, shape);
    if (count == 0)
        return true;

    ShotRules *rules = &world->shots.rules[slot];
    Handle shot = handles_of(&world->shots.handles, slot);
    uint32_t *found = world->grid.found;
    uint32_t until = rules->rehit_ticks > 0 ? world_tick_after(world, rules->rehit_ticks) : FOREVER;
    Flight *flight = &world->shots.flights[slot];
    if (flight->has_hit)
        count = drop_barred(world, shot, count);
    flight->has_hit = true;

    for (uint32_t i = 0; i < count; i++) {
        /* The order matters only when the shot cannot pass through them all. */
        if (rules->pierce < count - i - 1)
            bring_nearest_to_front(&world->enemies, found + i, count - i, shape->capsule.from);

        bool is_last = rules->pierce == 0;
        Contact contact = { shot, enemies_handle(&world->enemies, found[i]), until };
        if (!is_last && !contacts_add(&world->contacts, contact, world->tick))
            continue;
        land_hit(world, slot, found[i]);
        if (is_last)
            return false;
        rules->pierce -= rules->pierce == FOREVER ? 0 : 1;
    }
    return true;
}

/* Returns false when the shot is spent. It passes through a player who cannot be hurt just now. */
static bool hit_player(World *world, uint32_t slot, const Shape *shape) {
    const Player *player = &world->player;
    ShotRules *rules = &world->shots.rules[slot];
    if (player_is_safe(world) || !shape_touches(shape, player->position, player->radius))
        return true;

    player_threaten(world, (Event){
                               .other = handles_of(&world->shots.handles, slot),
                               .source = rules->hit.source,
                               .amount = rules->hit.damage,
                               .position = world->shots.flights[slot].position,
                           });
    return rules->pierce > 0;
}

static bool step_one(World *world, uint32_t slot) {
    Flight *flight = &world->shots.flights[slot];
    ShotRules *rules = &world->shots.rules[slot];
    Vec2 from = flight->position;
    bool goes_on = shot_motion_advance(world, flight, rules);
    rules->radius = max_float(rules->radius + rules->growth, 0);

    if (flight->age++ >= rules->delay && rules->target != TARGET_NOTHING) {
        Shape shape = shots_shape(rules, flight, from);
        goes_on &= rules->target == TARGET_ENEMIES ? hit_enemies(world, slot, &shape) : hit_player(world, slot, &shape);
    }
    return goes_on && flight->age < rules->lifetime;
}

/* Shots are scattered over the map and their pool, so in a large world each would wait on memory three times over: for
 * its own values, for its cells, and for their bodies. Each is asked for a few shots ahead of the next. */
HINT_FUNCTION void fetch_ahead(const World *world, uint32_t i) {
    const Shots *shots = &world->shots;
    if (i + 3 * FETCH_AHEAD >= shots->count)
        return;
    uint32_t far = shots->live[i + 3 * FETCH_AHEAD];
    __builtin_prefetch(&shots->flights[far]);
    __builtin_prefetch(&shots->rules[far]);
    __builtin_prefetch(&shots->rules[far].pierce);
    __builtin_prefetch(&shots->rules[far].reports_end);
    __builtin_prefetch(&shots->handles.generation[far]);
    grid_fetch_cells(&world->grid, shots->flights[shots->live[i + 2 * FETCH_AHEAD]].position);
    grid_fetch_bodies(&world->grid, &world->enemies.bodies, shots->flights[shots->live[i + FETCH_AHEAD]].position);
}

void shots_step(World *world) {
    Shots *shots = &world->shots;
    contacts_tidy(world);
    for (uint32_t i = 0; i < shots->count; i++) {
        uint32_t slot = shots->live[i];
        if (world->enemies.count > BODIES_THAT_FIT_IN_CACHE)
            fetch_ahead(world, i);
        if (handles_in_use(&shots->handles, slot) && !step_one(world, slot))
            shots_end(world, slot);
    }
    shots->count = handles_sweep(&shots->handles, shots->live, shots->count);
}
