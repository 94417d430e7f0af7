#include "sim/forecast.h"

#include "sim/shot_motion.h"
#include "sim/world.h"

static const float SIGHT_MARGIN = 24;
static const float WARY_MARGIN = 3;
static const float PLATFORM_REACH = 96;
static const float DRIFT_LIMIT = 12; /* what has moved further in a tick was put there */

enum {
    LONGEST_MOVE = 240,
    WARNING_LINGERS = 12, /* ticks: what a warning announces comes as it ends */
};

static void add_threat(Forecast *forecast, int sample, Shape shape, float damage) {
    if (forecast->counts[sample] == FORECAST_THREATS)
        return;
    int at = forecast->counts[sample]++;
    forecast->threats[sample][at].shape = shape;
    forecast->threats[sample][at].damage = damage;
}

static bool is_enemy_in_sight(const World *world, uint32_t index, float margin) {
    return !(world->enemies.bodies.flags[index] & (BODY_DEAD | BODY_SCENERY)) &&
           box_contains(box_grown(world->view, margin), enemies_position(&world->enemies, index));
}

static bool is_shot_in_sight(const World *world, uint32_t slot, float margin) {
    const ShotRules *rules = &world->shots.rules[slot];
    Box seen = box_grown(world->view, margin + rules->radius + rules->length);
    return rules->target != TARGET_ENEMIES && rules->hit.damage > 0 && handles_in_use(&world->shots.handles, slot) &&
           box_contains(seen, world->shots.flights[slot].position);
}

static void add_enemy(const World *world, Forecast *forecast, uint32_t index) {
    const Enemies *enemies = &world->enemies;
    const Walker *walker = &enemies->walkers[enemies->bodies.slot[index]];
    float damage = enemies_kind(enemies, index)->touch_damage * enemies_details(enemies, index)->damage_scale;
    bool keeps_course = enemies->bodies.flags[index] & BODY_GHOST || walker->body.ground;
    Vec2 drift = vec2_length(walker->drift) < DRIFT_LIMIT ? walker->drift : (Vec2){ 0, 0 };
    Footing body = walker->body;
    body.position = enemies_position(enemies, index);

    for (int tick = 0; tick < FORECAST_SAMPLES * FORECAST_SAMPLE_TICKS && damage > 0; tick++) {
        if (keeps_course) {
            body.position = vec2_add(body.position, drift);
        } else {
            body.velocity.x = body.ground && walker->is_leaping ? 0 : drift.x;
            footing_fall(world, &body, 1);
            footing_move(world, &body, world->tick + (uint32_t)tick);
        }
        if ((tick + 1) % FORECAST_SAMPLE_TICKS == 0)
            add_threat(forecast, tick / FORECAST_SAMPLE_TICKS, shape_circle(body.position, body.half.y), damage);
    }
}

static void add_shot(const World *world, Forecast *forecast, uint32_t slot) {
    Flight flight = world->shots.flights[slot];
    ShotRules rules = world->shots.rules[slot];
    bool is_warning = rules.target == TARGET_NOTHING;

    for (int sample = 0; sample < FORECAST_SAMPLES; sample++) {
        Vec2 from = flight.position;
        bool goes_on = true;
        for (int tick = 0; tick < FORECAST_SAMPLE_TICKS && goes_on; tick++) {
            goes_on = shot_motion_advance(world, &flight, &rules);
            rules.radius = max_float(rules.radius + rules.growth, 0);
            flight.age++;
        }
        bool is_live = is_warning ? flight.age + WARNING_LINGERS >= rules.lifetime : flight.age >= rules.delay;
        if (is_live)
            add_threat(forecast, sample, shots_shape(&rules, &flight, from), max_float(rules.hit.damage, 1));
        if (!goes_on ||
            (flight.age > rules.lifetime && flight.age - rules.lifetime > (is_warning ? WARNING_LINGERS : 0)))
            return;
    }
}

bool forecast_make(const World *world, Forecast *forecast) {
    for (int sample = 0; sample < FORECAST_SAMPLES; sample++)
        forecast->counts[sample] = 0;
    for (uint32_t index = 0; index < world->enemies.count && world->gravity > 0; index++) {
        if (is_enemy_in_sight(world, index, SIGHT_MARGIN))
            add_enemy(world, forecast, index);
    }
    for (uint32_t i = 0; i < world->shots.count; i++) {
        if (is_shot_in_sight(world, world->shots.live[i], SIGHT_MARGIN))
            add_shot(world, forecast, world->shots.live[i]);
    }

    for (int sample = 0; sample < FORECAST_SAMPLES; sample++) {
        if (forecast->counts[sample] > 0)
            return true;
    }
    return false;
}

/* What is further off counts for less, since there is time to think again. */
static float risk_at(const World *world, const Forecast *forecast, const Prospect *prospect) {
    uint32_t ahead = prospect->tick - world->tick;
    uint32_t sample = ahead / FORECAST_SAMPLE_TICKS - 1;
    if (ahead % FORECAST_SAMPLE_TICKS != 0 || sample >= FORECAST_SAMPLES || prospect->tick < world->player.safe_until)
        return 0;

    float worst = 0;
    for (int i = 0; i < forecast->counts[sample]; i++) {
        const Shape *shape = &forecast->threats[sample][i].shape;
        if (shape_touches(shape, prospect->runner.body.position, world->player.radius + WARY_MARGIN))
            worst = max_float(worst, forecast->threats[sample][i].damage);
    }
    return worst * (1 - (float)sample / FORECAST_SAMPLES);
}

float forecast_try(const World *world, const Forecast *forecast, Prospect *prospect, Move move) {
    Runner *runner = &prospect->runner;
    float risk = 0;
    for (int tick = 0; tick < LONGEST_MOVE && !runner_has_fallen(world, runner); tick++) {
        bool steers = tick >= move.steer_from && tick < move.steer_until;
        Controls controls = { steers ? (float)move.across : 0, tick < move.jump_until, move.down };
        runner_step(world, runner, controls, prospect->tick++);
        risk += forecast ? risk_at(world, forecast, prospect) : 0;
        if (tick + 1 >= move.ticks && runner->body.ground)
            return risk;
    }
    return INFINITY;
}

bool forecast_is_threatened(const World *world) {
    for (uint32_t index = 0; index < world->enemies.count; index++) {
        if (is_enemy_in_sight(world, index, 0))
            return true;
    }
    for (uint32_t i = 0; i < world->shots.count; i++) {
        if (is_shot_in_sight(world, world->shots.live[i], 0))
            return true;
    }
    return false;
}

bool forecast_is_near_moving_platform(const World *world, Vec2 position) {
    for (int i = 0; i < world->platforms.count; i++) {
        const Platform *platform = &world->platforms.items[i];
        float left = position.x - PLATFORM_REACH;
        if (platform->period > 0 && platform_comes_between(platform, left, left + 2 * PLATFORM_REACH))
            return true;
    }
    return false;
}
