#include "render/shot_sprites.h"

#include "render/areas.h"

enum {
    FADE_TICKS = 6,
    HALO_WIDTH = 12,
    SHOT_PICTURE_REACH = 64,
};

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
    Stamp stamp = frame_stamp_of_look(frame, &style->look, middle, milliseconds_of(flight->age - rules->delay));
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

void shot_sprites_gather(const Frame *frame) {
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

void shot_sprites_add(const Frame *frame, ShotGroup group, int layer) {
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
