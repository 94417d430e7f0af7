#include "sim/danger.h"

#include "sim/world.h"

/* Passing closer than this counts for something, more as it gets closer. */
static const float WARY_MARGIN = 10;

enum {
    HAZARD_SAMPLES = 4
};

typedef struct {
    float x[DANGER_CHOICES], y[DANGER_CHOICES]; /* the player's way for each choice, over the whole look ahead */
} Ways;

static void add_enemy(const World *world, uint32_t index, float ticks, const Ways *ways, Outlook *outlook) {
    const Enemies *enemies = &world->enemies;
    const Enemy *enemy = enemies_details(enemies, index);
    const EnemyKind *kind = &enemies->kinds[enemy->kind];
    Vec2 offset = vec2_subtract(enemies_position(enemies, index), world->player.position);

    bool is_rushing = enemy->movement == MOVE_DASH && enemy->dash_stage == DASH_RUSH;
    Vec2 heading = is_rushing || enemy->movement == MOVE_STRAIGHT ? enemy->heading : vec2_scale(vec2_unit(offset), -1);
    float speed = enemy->movement == MOVE_STILL ? 0 : enemies->bodies.speed[index];
    Vec2 way = vec2_scale(heading, (is_rushing ? kind->dash_speed : speed) * ticks);
    float reach = enemies->bodies.radius[index] + world->player.radius + WARY_MARGIN;
    float damage = kind->touch_damage * enemy->damage_scale;

    for (int choice = 0; choice < DANGER_CHOICES; choice++) {
        /* The nearest approach, leaving out the first moment, which no choice can change. */
        Vec2 closing = { ways->x[choice] - way.x, ways->y[choice] - way.y };
        float when = clamp_float(vec2_dot(offset, closing) / (vec2_dot(closing, closing) + 1), 0.2f, 1);
        float gap_squared = vec2_distance_squared(offset, vec2_scale(closing, when));
        float closeness = max_float(1 - gap_squared / (reach * reach), 0);
        outlook->danger[choice] += damage * closeness * closeness * (1.2f - when);
    }
}

static void add_hazard(const World *world, uint32_t slot, float ticks, const Ways *ways, Outlook *outlook) {
    const Flight *flight = &world->shots.flights[slot];
    const ShotRules *rules = &world->shots.rules[slot];
    const Player *player = &world->player;
    Shape now = shots_shape(rules, flight, flight->position);
    float reach = (player->speed + fabsf(rules->speed) + fabsf(rules->growth)) * ticks + WARY_MARGIN;
    if (!capsule_touches(&now.capsule, player->position, player->radius + reach))
        return;

    for (int sample = 1; sample <= HAZARD_SAMPLES; sample++) {
        float when = (float)sample / HAZARD_SAMPLES;
        Shape then = now;
        then.capsule.from = vec2_add(now.capsule.from, vec2_scale(flight->direction, rules->speed * ticks * when));
        then.capsule.radius += rules->growth * ticks * when;
        then.inner += then.inner > 0 ? rules->growth * ticks * when : 0;
        for (int choice = 0; choice < DANGER_CHOICES; choice++) {
            Vec2 place = vec2_add(player->position, (Vec2){ ways->x[choice] * when, ways->y[choice] * when });
            if (shape_touches(&then, place, player->radius + WARY_MARGIN / 2))
                outlook->danger[choice] += rules->hit.damage / 2;
        }
    }
}

Outlook danger_outlook(const World *world, float ticks) {
    const Player *player = &world->player;
    Outlook outlook = { .freedom[DANGER_DIRECTIONS] = 1 };
    Ways ways = { 0 };
    float range = max_float(player->speed * ticks, 1);
    for (int choice = 0; choice < DANGER_DIRECTIONS; choice++) {
        Vec2 wanted = vec2_scale(vec2_from_angle((float)choice * 360 / DANGER_DIRECTIONS), range);
        Vec2 end = terrain_slide(&world->terrain, player->position, wanted, player->radius);
        Vec2 way = vec2_subtract(end, player->position);
        ways.x[choice] = way.x;
        ways.y[choice] = way.y;
        outlook.freedom[choice] = vec2_dot(way, wanted) / (range * range);
    }

    Shape near = shape_circle(player->position, 2 * range + WARY_MARGIN);
    uint32_t count = grid_query(world, &near);
    for (uint32_t i = 0; i < count; i++)
        add_enemy(world, world->grid.found[i], ticks, &ways, &outlook);

    const Shots *shots = &world->shots;
    for (uint32_t i = 0; i < shots->count; i++) {
        uint32_t slot = shots->live[i];
        bool is_threat = shots->rules[slot].target != TARGET_ENEMIES && shots->rules[slot].hit.damage > 0;
        if (is_threat && handles_in_use(&shots->handles, slot))
            add_hazard(world, slot, ticks, &ways, &outlook);
    }
    return outlook;
}

uint32_t danger_best_pickup(const World *world) {
    static const float WORTH_OF_AN_ITEM = 25;
    const Pickups *pickups = &world->pickups;
    uint32_t best = NO_SLOT;
    float best_appeal = 0;
    for (uint32_t i = 0; i < pickups->count; i++) {
        uint32_t slot = pickups->live[i];
        Vec2 position = pickups_position(pickups, slot);
        if (!box_contains(world->view, position) || pickups->pull[slot] > 0 || !handles_in_use(&pickups->handles, slot))
            continue;

        float worth = pickups->kinds[pickups->kind[slot]].merges ? (float)pickups->value[slot] : WORTH_OF_AN_ITEM;
        float appeal = worth / (vec2_distance_squared(position, world->player.position) + 400);
        if (appeal > best_appeal && terrain_is_reachable(&world->terrain, position)) {
            best_appeal = appeal;
            best = slot;
        }
    }
    return best;
}
