#include "render/creatures.h"

static const uint32_t SHADOW_COLOR = 0x600D0716;
static const float BOSS_SHOW_THROUGH = 0.6f;
static const float BLINK_OPACITY = 0.45f;

enum {
    BLINK_TICKS = 5,
    MARK_ALL_BELOW = 60, /* enemies alive */
};

static int foot_row(const Stamp *stamp) {
    return stamp->y + (int)((float)stamp->image->height * stamp->scale / 2) - 1;
}

/* From the side, a picture stands on its body's feet, and its last row sinks into the ground. */
static void stand_on_feet(Stamp *stamp, float half_height) {
    if (stamp->image)
        stamp->y += (int)half_height + 1 - (int)ceilf((float)stamp->image->height * stamp->scale / 2);
}

static void add_shadow(const Frame *frame, const Stamp *body, float radius, Paint paint) {
    if (frame_is_side_view(frame) && !paint.additive)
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

    Stamp stamp = frame_stamp_of_look(frame, &look, position, time);
    if (!stamp.image)
        return;
    if (frame_is_side_view(frame) && !kind->ghost)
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

void creatures_add_enemies(const Frame *frame) {
    const Enemies *enemies = &frame->world->enemies;
    for (uint32_t index = 0; index < enemies->count; index++) {
        Box seen = box_grown(frame->world->view, 3 * enemies->bodies.radius[index] + 24);
        if (!(enemies->bodies.flags[index] & BODY_DEAD) && box_contains(seen, enemies_position(enemies, index)))
            add_enemy(frame, index);
    }
}

/* Like the player, they stand on the lower half of the picture, and show through a crowd. */
void creatures_add_figures(const Frame *frame, int layer, float opacity) {
    for (int i = 0; i < FIGURE_LIMIT; i++) {
        const Figure *figure = &frame->world->scenery.figures[i];
        if (figure->look.clip == 0)
            continue;
        Look look = figure->look;
        look.light = layer == LAYER_STANDING ? look.light : 0;
        look.tint = faded(look.tint, opacity);
        Stamp stamp = frame_stamp_of_look(frame, &look, figure->position, frame->view.milliseconds);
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

static Stamp stamp_of_player(const Frame *frame) {
    const Player *player = &frame->world->player;
    int64_t time = milliseconds_of(frame->world->tick - player->posed_at);
    if (player->holds_pose)
        time = min_int((int)time, assets_duration(frame->assets, player->look.clip) - 1);

    /* The body that is hit is the lower half of the picture, so the head may overlap walls and enemies. */
    Stamp stamp = frame_stamp_of_look(frame, &player->look, player->position, time);
    if (frame_is_side_view(frame))
        stand_on_feet(&stamp, player->runner.body.half.y);
    else
        stamp.y -= stamp.image ? stamp.image->height / 5 : 0;
    stamp.mirrored = player->mirrored;
    if (player->hurt_at > 0 && frame->world->tick - player->hurt_at <= HIT_FLASH_TICKS)
        stamp.paint.flash = frame->options.flashes ? 180 : 60;
    else if (frame_is_side_view(frame) && player_is_safe(frame->world) && frame->world->tick / BLINK_TICKS % 2 == 0)
        stamp.paint.tint = faded(stamp.paint.tint, BLINK_OPACITY);
    return stamp;
}

Stamp creatures_add_player(const Frame *frame) {
    Stamp player = stamp_of_player(frame);
    if (player.image) {
        add_shadow(frame, &player, frame->world->player.radius + 3, (Paint){ .tint = SHADOW_COLOR });
        batch_add(&frame->scene->batch, LAYER_STANDING, foot_row(&player), &player);
    }
    return player;
}
