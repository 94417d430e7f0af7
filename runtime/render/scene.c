#include "render/scene.h"

#include <stdlib.h>

#include "render/creatures.h"
#include "render/numbers.h"
#include "render/shot_sprites.h"

static const uint32_t VOID_COLOR = 0xFF1A0F28;
static const float FIGURE_SHOW_THROUGH = 0.7f;
static const float PLAYER_SHOW_THROUGH = 0.9f;

enum {
    HOP_TICKS = 14
};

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
        Stamp stamp = frame_stamp_of_look(frame, &look, position, milliseconds_of(age));
        batch_add(&frame->scene->batch, kind->merges ? LAYER_PICKUPS : LAYER_MARKS, 0, &stamp);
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
        Stamp stamp = frame_stamp_of_look(frame, look, position, time);
        stamp.mirrored = particles->mirrored[i];
        batch_add(&frame->scene->batch, LAYER_PARTICLES, 0, &stamp);
    }
}

/* A picture's top is in line with its platform's. */
static void add_platforms(const Frame *frame) {
    const Platforms *platforms = &frame->world->platforms;
    for (int i = 0; i < platforms->count; i++) {
        Box box = platform_box(&platforms->items[i], frame->world->tick);
        Vec2 top = { (box.left + box.right) / 2, box.top };
        Stamp stamp = frame_stamp_of_look(frame, &platforms->items[i].look, top, frame->view.milliseconds);
        stamp.y += stamp.image ? stamp.image->height / 2 : 0;
        batch_add(&frame->scene->batch, LAYER_SHADOWS, 0, &stamp);
    }
}

static void light_scenery(const Frame *frame, const Tilemap *map) {
    const Scenery *scenery = &frame->world->scenery;
    canvas_clear(&frame->scene->light_map, ((scenery->ambient & 0xFEFEFEFE) >> 1) + 0x01010101);
    for (size_t i = 0; map && i < map->lights.count; i++)
        frame_cast_light(frame, map->lights.items[i], LAMP_STRENGTH * scenery->lamps);
    for (int i = 0; i < LIGHT_LIMIT; i++)
        frame_cast_light(frame, scenery->lights[i], 2);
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
        tilemap_add_props(map, batch, frame_is_side_view(&frame) ? LAYER_BACKGROUND : LAYER_STANDING, frame.view);
    }
    add_platforms(&frame);
    shot_sprites_gather(&frame);
    shot_sprites_add(&frame, SHOTS_ON_GROUND, LAYER_DECALS);
    add_pickups(&frame);
    creatures_add_enemies(&frame);
    creatures_add_figures(&frame, LAYER_STANDING, 1);
    Stamp player = creatures_add_player(&frame);
    batch_flush(batch);
    if (map)
        tilemap_draw_backdrops(map, &scene->canvas, frame.view, true);

    /* These are gathered before the light is applied, since they may cast some, and drawn after it. */
    shot_sprites_add(&frame, SHOTS_OWN, LAYER_OWN_SHOTS);
    add_particles(&frame);
    canvas_apply_light(&scene->canvas, &scene->light_map);
    batch_flush(batch);

    if (options.numbers)
        numbers_draw(&scene->canvas, assets, world, frame.view);

    creatures_add_figures(&frame, LAYER_HALOS, FIGURE_SHOW_THROUGH);

    /* Drawn a second time, the player shows through whatever stands in front. */
    player.paint.tint = faded(player.paint.tint, PLAYER_SHOW_THROUGH);
    batch_add(batch, LAYER_PLAYER, 0, &player);
    shot_sprites_add(&frame, SHOTS_HOSTILE, LAYER_HOSTILE_SHOTS);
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
