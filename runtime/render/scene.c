#include "render/scene.h"

#include <stdlib.h>

#include "render/areas.h"
#include "render/numbers.h"

enum {
    LAYER_BACKGROUND,
    LAYER_DECALS,
    LAYER_SHADOWS,
    LAYER_PICKUPS,
    LAYER_STANDING,
    LAYER_MARKS,
};

enum {
    LAYER_OWN_SHOTS,
    LAYER_PARTICLES,
};

enum {
    LAYER_HALOS,
    LAYER_PLAYER,
    LAYER_HOSTILE_SHOTS,
};

static const uint32_t VOID_COLOR = 0xFF1A0F28;
static const uint32_t SHADOW_COLOR = 0x600D0716;
static const float LAMP_STRENGTH = 0.45f;
static const float BOSS_SHOW_THROUGH = 0.6f;
static const float FIGURE_SHOW_THROUGH = 0.7f;
static const float PLAYER_SHOW_THROUGH = 0.9f;
static const float BLINK_OPACITY = 0.3f;

enum {
    FADE_TICKS = 6,
    BLINK_TICKS = 5,
    HOP_TICKS = 14,
    HALO_WIDTH = 12,
    SHOT_PICTURE_REACH = 64,
    MARK_ALL_BELOW = 60, /* enemies alive */
    LIGHT_REACH = 2 * GENERATED_LIMIT,
};

typedef struct {
    Scene *scene;
    Assets *assets;
    const World *world;
    SceneOptions options;
    MapView view;
} Frame;

static int64_t milliseconds_of(uint32_t ticks) {
    return (int64_t)ticks * 1000 / TICKS_PER_SECOND;
}

static uint32_t faded(uint32_t color, float opacity) {
    return (uint32_t)((float)(color >> 24) * clamp_float(opacity, 0, 1)) << 24 | (color & 0xFFFFFF);
}

static Stamp stamp_at(const Frame *frame, const Image *image, Vec2 position, Paint paint) {
    int x = (int)floorf(clamp_float(position.x, -1e6f, 1e6f)) - frame->view.left;
    int y = (int)floorf(clamp_float(position.y, -1e6f, 1e6f)) - frame->view.top;
    return (Stamp){ image, x, y, paint, .scale = 1 };
}

/* A strength of 1 brings full darkness back to full colour in the middle. */
static void cast_light(const Frame *frame, Light light, float strength) {
    if (light.radius <= 0 || !box_contains(box_grown(frame->world->view, LIGHT_REACH), light.position))
        return;
    Paint paint = { .tint = faded(light.color, strength / 2), .additive = true };
    Stamp stamp = stamp_at(frame, assets_glow(frame->assets, (int)light.radius), light.position, paint);
    canvas_stamp(&frame->scene->light_map, &stamp);
}

static Stamp stamp_of_look(const Frame *frame, const Look *look, Vec2 position, int64_t milliseconds) {
    cast_light(frame, (Light){ position, look->light, look->glow }, LAMP_STRENGTH);
    const Image *image = assets_image(frame->assets, look->clip, milliseconds);
    Stamp stamp = stamp_at(frame, image, position, (Paint){ .tint = look->tint, .additive = look->additive });
    stamp.scale = look->scale;
    return stamp;
}

static int foot_row(const Stamp *stamp) {
    return stamp->y + (int)((float)stamp->image->height * stamp->scale / 2) - 1;
}

static bool is_side_view(const Frame *frame) {
    return frame->world->gravity > 0;
}

/* From the side, a picture stands on its body's feet, and its last row sinks into the ground. */
static void stand_on_feet(Stamp *stamp, float half_height) {
    if (stamp->image)
        stamp->y += (int)half_height + 1 - (int)ceilf((float)stamp->image->height * stamp->scale / 2);
}

static void add_shadow(const Frame *frame, const Stamp *body, float radius, Paint paint) {
    if (is_side_view(frame) && !paint.additive)
        return;
    Stamp shadow = { assets_shadow(frame->assets, (int)radius), body->x, foot_row(body) - 1, paint, .scale = 1 };
    batch_add(&frame->scene->batch, LAYER_SHADOWS, 0, &shadow);
}

/* A mark over every member of a poisoned horde would bury it, and a tinted boss would lose his face. So small bodies
 * are tinted, and only a share of them marked; wide ones are only marked. */
static void show_statuses(const Frame *frame, uint32_t index, Stamp *body) {
    const Enemies *enemies = &frame->world->enemies;
    const Enemy *enemy = enemies_details(enemies, index);
    bool is_wide = enemies->bodies.radius[index] > GRID_CELL / 2.0f;
    bool is_marked = is_wide || enemies->alive < MARK_ALL_BELOW || enemies->bodies.slot[index] % 4 == 0;
    for (int i = 0; i < STATUSES_PER_ENEMY; i++) {
        if (enemy->statuses[i].until <= frame->world->tick)
            continue;
        const StatusKind *kind = &frame->world->status_kinds[enemy->statuses[i].kind];
        const Image *image = assets_image(frame->assets, kind->mark_clip, frame->view.milliseconds + enemy->born);
        Stamp mark = { image, body->x + 4 - 5 * i, 2 * body->y - foot_row(body), PLAIN_PAINT, .scale = 1 };
        if (is_marked)
            batch_add(&frame->scene->batch, LAYER_MARKS, 0, &mark);
        if (!is_wide)
            body->paint.tint = (body->paint.tint & 0xFF000000) | (kind->tint & 0xFFFFFF);
    }
}

static void add_enemy(const Frame *frame, uint32_t index) {
    const World *world = frame->world;
    const Enemy *enemy = enemies_details(&world->enemies, index);
    const EnemyKind *kind = &world->enemies.kinds[enemy->kind];
    Vec2 position = enemies_position(&world->enemies, index);
    bool is_dashing =
        enemy->movement == MOVE_DASH && (enemy->dash_stage == DASH_WIND_UP || enemy->dash_stage == DASH_RUSH);

    Look look = kind->look;
    int64_t time = milliseconds_of(world->tick + 7 * world->enemies.bodies.slot[index]);
    if (milliseconds_of(world->tick - enemy->posed_at) < assets_duration(frame->assets, enemy->pose)) {
        look.clip = enemy->pose;
        time = milliseconds_of(world->tick - enemy->posed_at);
    } else if (is_dashing) {
        look.clip = kind->attack_clip;
    }

    Stamp stamp = stamp_of_look(frame, &look, position, time);
    if (!stamp.image)
        return;
    if (is_side_view(frame) && !kind->ghost)
        stand_on_feet(&stamp, kind->radius);
    bool follows_heading = is_dashing || enemy->movement == MOVE_STRAIGHT;
    stamp.mirrored =
        kind->faces_player && (follows_heading ? enemy->heading.x : world->player.position.x - position.x) < 0;
    if (enemy->hurt_at > 0 && world->tick - enemy->hurt_at <= HIT_FLASH_TICKS)
        stamp.paint.flash = frame->options.flashes && kind->radius < GRID_CELL ? 200 : 70;
    show_statuses(frame, index, &stamp);

    add_shadow(frame, &stamp, kind->radius + 1, (Paint){ .tint = SHADOW_COLOR });
    if (kind->aura) {
        float pulse = 0.7f + 0.3f * vec2_from_angle((float)(world->tick % 60) * 6).y;
        add_shadow(frame, &stamp, kind->radius + 6, (Paint){ .tint = faded(kind->aura, pulse), .additive = true });
    }
    batch_add(&frame->scene->batch, LAYER_STANDING, foot_row(&stamp), &stamp);

    /* Something the size of a boss must not be lost behind a house. */
    if (kind->radius >= GRID_CELL) {
        stamp.paint.tint = faded(stamp.paint.tint, BOSS_SHOW_THROUGH);
        batch_add(&frame->scene->batch, LAYER_MARKS, 0, &stamp);
    }
}

static void add_enemies(const Frame *frame) {
    const Enemies *enemies = &frame->world->enemies;
    for (uint32_t index = 0; index < enemies->count; index++) {
        Box seen = box_grown(frame->world->view, 3 * enemies->bodies.radius[index] + 24);
        if (!(enemies->bodies.flags[index] & BODY_DEAD) && box_contains(seen, enemies_position(enemies, index)))
            add_enemy(frame, index);
    }
}

static void add_pickups(const Frame *frame) {
    const World *world = frame->world;
    const Pickups *pickups = &world->pickups;
    for (uint32_t i = 0; i < pickups->count; i++) {
        uint32_t slot = pickups->live[i];
        Vec2 position = pickups_position(pickups, slot);
        if (!handles_in_use(&pickups->handles, slot) || !box_contains(box_grown(world->view, 32), position))
            continue;

        const PickupKind *kind = &pickups->kinds[pickups->kind[slot]];
        Look look = kind->look;
        for (int tier = 0; tier < PICKUP_TIERS; tier++) {
            if (kind->tier_clip[tier] && pickups->value[slot] >= kind->tier_value[tier])
                look.clip = kind->tier_clip[tier];
        }
        uint32_t age = world->tick - pickups->born[slot];
        float hop = min_float((float)age / HOP_TICKS, 1);
        position.y -= 20 * hop * (1 - hop);
        Stamp stamp = stamp_of_look(frame, &look, position, milliseconds_of(age));
        batch_add(&frame->scene->batch, kind->merges ? LAYER_PICKUPS : LAYER_MARKS, 0, &stamp);
    }
}

/* Within a quarter of a degree, and exact at the eight points of the compass. */
static float rough_angle(Vec2 way) {
    float across = fabsf(way.x);
    float down = fabsf(way.y);
    float ratio = min_float(across, down) / max_float(max_float(across, down), 1e-9f);
    float degrees = ratio * (45 + 15.64f * (1 - ratio));
    degrees = down > across ? 90 - degrees : degrees;
    return copysignf(way.x < 0 ? 180 - degrees : degrees, way.y);
}

static Stamp stamp_of_shot(const Frame *frame, uint32_t slot) {
    const Flight *flight = &frame->world->shots.flights[slot];
    const ShotRules *rules = &frame->world->shots.rules[slot];
    const ShotStyle *style = &frame->world->shots.styles[slot];
    if (flight->age < rules->delay)
        return (Stamp){ 0 };

    Vec2 middle = flight->position;
    if (rules->form == FORM_LINE)
        middle = vec2_add(middle, vec2_scale(flight->direction, rules->length / 2));
    Stamp stamp = stamp_of_look(frame, &style->look, middle, milliseconds_of(flight->age - rules->delay));
    stamp.angle = style->spin * (float)flight->age + (style->rotates ? rough_angle(flight->direction) : 0);
    stamp.upside_down = style->rotates && flight->direction.x < 0;

    float opacity = rules->target == TARGET_ENEMIES ? frame->options.own_opacity : 1;
    if (rules->lifetime > 4 * FADE_TICKS)
        opacity *= min_float((float)(rules->lifetime - flight->age) / FADE_TICKS, 1);
    stamp.paint.tint = faded(stamp.paint.tint, opacity);
    return stamp;
}

static ShotGroup group_of(const Shots *shots, uint32_t slot) {
    if (shots->styles[slot].on_ground)
        return SHOTS_ON_GROUND;
    return shots->rules[slot].target == TARGET_ENEMIES ? SHOTS_OWN : SHOTS_HOSTILE;
}

/* A glow of one colour behind everything that hurts, so that it is found at a glance in a crowd. */
static void add_halo(const Frame *frame, const Stamp *shot, float radius) {
    Paint paint = { .tint = faded(frame->world->effects.feedback.hostile_halo, (float)(shot->paint.tint >> 24) / 255) };
    Stamp halo = { assets_glow(frame->assets, (int)radius + HALO_WIDTH), shot->x, shot->y, paint, .scale = 1 };
    batch_add(&frame->scene->batch, LAYER_HALOS, 0, &halo);
}

/* No picture of a sensible size could be seen from there, nor its light. */
static bool is_far_off(const Frame *frame, uint32_t slot) {
    const Shots *shots = &frame->world->shots;
    const Look *look = &shots->styles[slot].look;
    float reach =
        shots->rules[slot].radius + shots->rules[slot].length + look->light + SHOT_PICTURE_REACH * look->scale;
    return !box_contains(box_grown(frame->world->view, reach), shots->flights[slot].position);
}

static void gather_shots(const Frame *frame) {
    const Shots *shots = &frame->world->shots;
    for (int group = 0; group < SHOT_GROUPS; group++)
        frame->scene->seen_shots[group].count = 0;
    for (uint32_t i = 0; i < shots->count; i++) {
        uint32_t slot = shots->live[i];
        ShotGroup group = group_of(shots, slot);
        if (handles_in_use(&shots->handles, slot) && !is_far_off(frame, slot))
            *LIST_ADD(frame->scene->seen_shots[group]) = slot;
    }
}

/* Shapes are painted at once, and sprites go into the batch. */
static void add_shots(const Frame *frame, ShotGroup group, int layer) {
    const Shots *shots = &frame->world->shots;
    for (size_t i = 0; i < frame->scene->seen_shots[group].count; i++) {
        uint32_t slot = frame->scene->seen_shots[group].items[i];
        bool has_sprite_now = shots->styles[slot].look.clip && shots->flights[slot].age >= shots->rules[slot].delay;
        if (has_sprite_now) {
            Stamp stamp = stamp_of_shot(frame, slot);
            batch_add(&frame->scene->batch, layer, 0, &stamp);
            if (group == SHOTS_HOSTILE && shots->rules[slot].hit.damage > 0)
                add_halo(frame, &stamp, shots->rules[slot].radius);
        } else if (shots->styles[slot].fill) {
            areas_draw(&frame->scene->canvas, frame->world, slot, frame->view);
        }
    }
}

static void add_particles(const Frame *frame) {
    const Particles *particles = &frame->world->effects.particles;
    for (uint32_t i = 0; i < PARTICLE_LIMIT; i++) {
        const Look *look = &particles->look[i];
        uint32_t age = frame->world->tick - particles->born[i];
        if (look->clip == 0 || age > 10 * TICKS_PER_SECOND)
            continue;

        /* The clip plays once, stretched over the lifetime if there is one. */
        int duration = assets_duration(frame->assets, look->clip);
        int64_t time = particles->lifetime[i] ? (int64_t)age * duration / particles->lifetime[i] : milliseconds_of(age);
        if (time >= duration)
            continue;

        float ticks = (float)age;
        Vec2 position = vec2_add(particles->origin[i], vec2_scale(particles->velocity[i], ticks / (1 + ticks / 24)));
        position.y += particles->gravity[i] * ticks * ticks / 2;
        Stamp stamp = stamp_of_look(frame, look, position, time);
        stamp.mirrored = particles->mirrored[i];
        batch_add(&frame->scene->batch, LAYER_PARTICLES, 0, &stamp);
    }
}

static Stamp stamp_of_player(const Frame *frame) {
    const Player *player = &frame->world->player;
    int64_t time = milliseconds_of(frame->world->tick - player->posed_at);
    if (player->holds_pose)
        time = min_int((int)time, assets_duration(frame->assets, player->look.clip) - 1);

    /* The body that is hit is the lower half of the picture, so the head may overlap walls and enemies. */
    Stamp stamp = stamp_of_look(frame, &player->look, player->position, time);
    if (is_side_view(frame))
        stand_on_feet(&stamp, player->runner.body.half.y);
    else
        stamp.y -= stamp.image ? stamp.image->height / 5 : 0;
    stamp.mirrored = player->mirrored;
    if (player->hurt_at > 0 && frame->world->tick - player->hurt_at <= HIT_FLASH_TICKS)
        stamp.paint.flash = frame->options.flashes ? 180 : 60;
    else if (is_side_view(frame) && player_is_safe(frame->world) && frame->world->tick / BLINK_TICKS % 2 == 0)
        stamp.paint.tint = faded(stamp.paint.tint, BLINK_OPACITY);
    return stamp;
}

/* A picture's top is in line with its platform's. */
static void add_platforms(const Frame *frame) {
    const Platforms *platforms = &frame->world->platforms;
    for (int i = 0; i < platforms->count; i++) {
        Box box = platform_box(&platforms->items[i], frame->world->tick);
        Vec2 top = { (box.left + box.right) / 2, box.top };
        Stamp stamp = stamp_of_look(frame, &platforms->items[i].look, top, frame->view.milliseconds);
        stamp.y += stamp.image ? stamp.image->height / 2 : 0;
        batch_add(&frame->scene->batch, LAYER_SHADOWS, 0, &stamp);
    }
}

/* Like the player, they stand on the lower half of the picture, and show through a crowd. */
static void add_figures(const Frame *frame, int layer, float opacity) {
    for (int i = 0; i < FIGURE_LIMIT; i++) {
        const Figure *figure = &frame->world->scenery.figures[i];
        if (figure->look.clip == 0)
            continue;
        Look look = figure->look;
        look.light = layer == LAYER_STANDING ? look.light : 0;
        look.tint = faded(look.tint, opacity);
        Stamp stamp = stamp_of_look(frame, &look, figure->position, frame->view.milliseconds);
        if (!stamp.image)
            continue;
        stamp.y -= stamp.image->height / 5;
        stamp.mirrored = figure->mirrored;
        if (layer == LAYER_STANDING && figure->lift == 0)
            add_shadow(frame, &stamp, (float)stamp.image->width / 4, (Paint){ .tint = SHADOW_COLOR });
        int row = foot_row(&stamp);
        stamp.y -= (int)figure->lift;
        batch_add(&frame->scene->batch, layer, row, &stamp);
    }
}

static void light_scenery(const Frame *frame, const Tilemap *map) {
    const Scenery *scenery = &frame->world->scenery;
    canvas_clear(&frame->scene->light_map, ((scenery->ambient & 0xFEFEFEFE) >> 1) + 0x01010101);
    for (size_t i = 0; map && i < map->lights.count; i++)
        cast_light(frame, map->lights.items[i], LAMP_STRENGTH * scenery->lamps);
    for (int i = 0; i < LIGHT_LIMIT; i++)
        cast_light(frame, scenery->lights[i], 2);
}

static MapView camera(const World *world, SceneOptions options) {
    Random random = { world->tick / 2 };
    float shake = options.shake ? world->effects.shake : 0;
    return (MapView){
        .left = (int)world->view.left + (int)lroundf(random_between(&random, -shake, shake)),
        .top = (int)world->view.top + (int)lroundf(random_between(&random, -shake, shake)),
        .milliseconds = milliseconds_of(world->tick),
    };
}

void scene_fit(Scene *scene, Vec2 size) {
    if (scene->canvas.width == (int)size.x && scene->canvas.height == (int)size.y)
        return;
    scene_free(scene);
    scene->canvas = canvas_create((int)size.x, (int)size.y);
    scene->light_map = canvas_create((int)size.x, (int)size.y);
}

void scene_draw(Scene *scene, Assets *assets, const World *world, SceneOptions options) {
    scene_fit(scene, world->view_size);
    Frame frame = { scene, assets, world, options, camera(world, options) };
    const Tilemap *map = assets_map(assets, world->scenery.map);
    Batch *batch = &scene->batch;
    batch_begin(batch, &scene->canvas);
    light_scenery(&frame, map);

    canvas_clear(&scene->canvas, VOID_COLOR);
    if (map) {
        tilemap_draw_backdrops(map, &scene->canvas, frame.view, false);
        tilemap_draw_ground(map, &scene->canvas, frame.view);
        tilemap_add_props(map, batch, is_side_view(&frame) ? LAYER_BACKGROUND : LAYER_STANDING, frame.view);
    }
    add_platforms(&frame);
    gather_shots(&frame);
    add_shots(&frame, SHOTS_ON_GROUND, LAYER_DECALS);
    add_pickups(&frame);
    add_enemies(&frame);
    add_figures(&frame, LAYER_STANDING, 1);
    Stamp player = stamp_of_player(&frame);
    if (player.image) {
        add_shadow(&frame, &player, world->player.radius + 3, (Paint){ .tint = SHADOW_COLOR });
        batch_add(batch, LAYER_STANDING, foot_row(&player), &player);
    }
    batch_flush(batch);
    if (map)
        tilemap_draw_backdrops(map, &scene->canvas, frame.view, true);

    /* These are gathered before the light is applied, since they may cast some, and drawn after it. */
    add_shots(&frame, SHOTS_OWN, LAYER_OWN_SHOTS);
    add_particles(&frame);
    canvas_apply_light(&scene->canvas, &scene->light_map);
    batch_flush(batch);

    if (options.numbers)
        numbers_draw(&scene->canvas, assets, world, frame.view);

    add_figures(&frame, LAYER_HALOS, FIGURE_SHOW_THROUGH);

    /* Drawn a second time, the player shows through whatever stands in front. */
    player.paint.tint = faded(player.paint.tint, PLAYER_SHOW_THROUGH);
    batch_add(batch, LAYER_PLAYER, 0, &player);
    add_shots(&frame, SHOTS_HOSTILE, LAYER_HOSTILE_SHOTS);
    batch_flush(batch);
}

void scene_free(Scene *scene) {
    canvas_destroy(&scene->canvas);
    canvas_destroy(&scene->light_map);
    batch_free(&scene->batch);
    for (int group = 0; group < SHOT_GROUPS; group++)
        free(scene->seen_shots[group].items);
    *scene = (Scene){ 0 };
}
