#include "sim/damage.h"

#include "sim/world.h"

/* A knock loses a fifth of its speed each tick, so it carries five times its first step. */
static const float KNOCK_FIRST_STEP = 0.2f;
static const float KNOCK_SPEED_LIMIT = 12;

void damage_kill(World *world, uint32_t index, uint32_t source) {
    Enemies *enemies = &world->enemies;
    events_add(&world->events, (Event){
                                   .type = EVENT_KILL,
                                   .subject = enemies_handle(enemies, index),
                                   .kind = enemies_details(enemies, index)->kind,
                                   .source = source,
                                   .position = enemies_position(enemies, index),
                               });
    world->sources[source].kills++;
    effects_show_death(world, index);
    enemies_remove(world, index);
}

float damage_enemy(World *world, uint32_t index, const Hit *hit) {
    Enemy *enemy = enemies_details(&world->enemies, index);
    if (enemy->invulnerable)
        return 0;

    Source *source = &world->sources[hit->source];
    bool is_critical = hit->critical_chance > 0 && random_unit(&source->criticals) < hit->critical_chance;
    float damage = hit->damage * (is_critical ? hit->critical_factor : 1) * statuses_effect(world, index).damage_taken;
    if (!(world->enemies.bodies.flags[index] & BODY_SCENERY))
        source->damage += min_float(damage, enemy->health);
    enemy->health -= damage;
    if (damage > 0)
        effects_show_hit(world, index, (HitShown){ damage, hit->spark_clip, is_critical, hit->quiet });

    if (enemy->health <= 0) {
        damage_kill(world, index, hit->source);
    } else if (hit->status_ticks > 0) {
        uint32_t until = world_tick_after(world, hit->status_ticks);
        statuses_apply(world, index, (Status){ hit->status, hit->source, until, hit->status_power });
    }
    return damage;
}

float damage_enemy_toward(World *world, uint32_t index, const Hit *hit, Vec2 direction) {
    Enemies *enemies = &world->enemies;
    float speed = hit->knockback * enemies_kind(enemies, index)->knockback * KNOCK_FIRST_STEP;
    if (speed != 0) {
        Enemy *enemy = enemies_details(enemies, index);
        Vec2 knock = vec2_add(enemy->knock, vec2_scale(direction, speed));
        enemy->knock = vec2_scale(knock, min_float(KNOCK_SPEED_LIMIT / vec2_length(knock), 1));
        enemies->bodies.flags[index] |= BODY_KNOCKED;
    }
    return damage_enemy(world, index, hit);
}
