#include "sim/effects.h"

#include "sim/world.h"

static const float NUMBER_WIDTH = 14;
static const float NUMBER_HEIGHT = 8;
static const float SHAKE_DECAY = 0.88f;

enum {
    NUMBER_SHOWN_AT_LEAST = 12
};

static bool is_seen(const World *world, Vec2 position) {
    return world->effects.enabled && box_contains(box_grown(world->view, 48), position);
}

void effects_burst(World *world, const Burst *burst, Vec2 position) {
    if (!is_seen(world, position) || burst->look.clip == 0)
        return;

    Particles *particles = &world->effects.particles;
    Random *random = &world->effects.random;
    for (uint32_t i = 0; i < burst->count; i++) {
        uint32_t place = particles->next++ % PARTICLE_LIMIT;
        Vec2 direction = vec2_from_angle(burst->angle + burst->spread * random_between(random, -0.5f, 0.5f));
        particles->origin[place] = position;
        particles->velocity[place] = vec2_scale(direction, burst->speed * random_between(random, 0.4f, 1));
        particles->gravity[place] = burst->gravity;
        particles->born[place] = world->tick;
        particles->lifetime[place] = burst->lifetime;
        particles->look[place] = burst->look;
        particles->mirrored[place] = burst->mirrored;
    }
}

static bool overlaps_number(const World *world, Vec2 position, float scale) {
    for (int i = 0; i < NUMBER_LIMIT; i++) {
        const Number *number = &world->effects.numbers[i];
        float size = (scale + number->scale) / 2;
        bool is_close = fabsf(number->position.x - position.x) < NUMBER_WIDTH * size &&
                        fabsf(number->position.y - position.y) < NUMBER_HEIGHT * size;
        if (is_close && number->until > world->tick)
            return true;
    }
    return false;
}

void effects_number(World *world, Vec2 position, float value, NumberStyle style) {
    if (!is_seen(world, position))
        return;

    Effects *effects = &world->effects;
    Number *oldest = &effects->numbers[0];
    for (int i = 1; i < NUMBER_LIMIT; i++) {
        if (effects->numbers[i].until < oldest->until)
            oldest = &effects->numbers[i];
    }
    /* In a storm of hits, numbers that were replaced at once could not be read. */
    bool is_the_players = style == NUMBER_HEAL || style == NUMBER_HURT;
    if (!is_the_players && oldest->until > world->tick + NUMBER_TICKS - NUMBER_SHOWN_AT_LEAST)
        return;

    position.x += random_between(&effects->random, -1, 1);
    position.y += random_between(&effects->random, -1, 1);
    float scale = style == NUMBER_CRITICAL ? random_between(&effects->random, 1.4f, 1.6f) : 1;
    for (int raised = 0; raised < 2 && overlaps_number(world, position, scale); raised++)
        position.y -= NUMBER_HEIGHT * scale;
    if (!is_the_players && overlaps_number(world, position, scale))
        return;

    *oldest = (Number){
        .position = position,
        .value = (uint32_t)clamp_float(value + 0.5f, 1, 999999),
        .style = style,
        .until = world->tick + NUMBER_TICKS,
        .scale = scale,
    };
}

void effects_cue(World *world, Cue cue) {
    Effects *effects = &world->effects;
    if (!effects->enabled || cue.sound == 0 || effects->cue_count == CUE_LIMIT)
        return;
    for (uint32_t i = 0; i < effects->cue_count; i++) {
        if (effects->cues[i].sound == cue.sound)
            return;
    }
    effects->cues[effects->cue_count++] = cue;
}

void effects_show_hit(World *world, uint32_t index, HitShown hit) {
    Vec2 position = enemies_position(&world->enemies, index);
    if (!is_seen(world, position) || world->enemies.bodies.flags[index] & BODY_SCENERY)
        return;

    const Feedback *feedback = &world->effects.feedback;
    Vec2 above = { position.x, position.y - world->enemies.bodies.radius[index] - 6 };
    effects_number(world, above, hit.damage, hit.critical ? NUMBER_CRITICAL : NUMBER_NORMAL);
    if (hit.quiet)
        return;

    /* Without a gap between flashes, a boss under steady fire would be a white shape. */
    Enemy *enemy = enemies_details(&world->enemies, index);
    if (world->tick >= enemy->hurt_at + 4 * HIT_FLASH_TICKS) {
        enemy->hurt_at = world->tick;
        Burst spark = feedback->hit;
        spark.look.clip = hit.spark_clip ? hit.spark_clip : spark.look.clip;
        effects_burst(world, &spark, position);
    }
    effects_cue(world, (Cue){ .sound = hit.critical ? feedback->critical_sound : feedback->hit_sound });
}

void effects_show_death(World *world, uint32_t index) {
    Vec2 position = enemies_position(&world->enemies, index);
    if (!is_seen(world, position))
        return;

    const EnemyKind *kind = enemies_kind(&world->enemies, index);
    Burst corpse = { .look = kind->look, .count = 1 };
    corpse.look.clip = kind->death_clip;
    corpse.mirrored = kind->faces_player && world->player.position.x < position.x;
    effects_burst(world, &corpse, position);
    if (kind->scenery)
        return;

    const Feedback *feedback = &world->effects.feedback;
    effects_burst(world, &feedback->kill, position);
    effects_burst(world, &feedback->kill_extra, position);
    effects_cue(world, (Cue){ .sound = feedback->kill_sound });
}

void effects_step(World *world) {
    Effects *effects = &world->effects;
    effects->shake = effects->shake > 0.3f ? effects->shake * SHAKE_DECAY : 0;
}
