/* One drawing of a scene, and what its parts share. These are inline, as they are called for every sprite. */
#pragma once

#include "render/scene.h"

/* The batch is flushed three times, each with layers of its own. */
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

enum {
    LIGHT_REACH = 2 * GENERATED_LIMIT
};

#define LAMP_STRENGTH 0.45f

typedef struct {
    Scene *scene;
    Assets *assets;
    const World *world;
    SceneOptions options;
    MapView view;
} Frame;

static inline int64_t milliseconds_of(uint32_t ticks) {
    return (int64_t)ticks * 1000 / TICKS_PER_SECOND;
}

static inline uint32_t faded(uint32_t color, float opacity) {
    return (uint32_t)((float)(color >> 24) * clamp_float(opacity, 0, 1)) << 24 | (color & 0xFFFFFF);
}

static inline Stamp frame_stamp_at(const Frame *frame, const Image *image, Vec2 position, Paint paint) {
    int x = (int)floorf(clamp_float(position.x, -1e6f, 1e6f)) - frame->view.left;
    int y = (int)floorf(clamp_float(position.y, -1e6f, 1e6f)) - frame->view.top;
    return (Stamp){ image, x, y, paint, .scale = 1 };
}

/* A strength of 1 brings full darkness back to full colour in the middle. */
static inline void frame_cast_light(const Frame *frame, Light light, float strength) {
    if (light.radius <= 0 || !box_contains(box_grown(frame->world->view, LIGHT_REACH), light.position))
        return;
    Paint paint = { .tint = faded(light.color, strength / 2), .additive = true };
    Stamp stamp = frame_stamp_at(frame, assets_glow(frame->assets, (int)light.radius), light.position, paint);
    canvas_stamp(&frame->scene->light_map, &stamp);
}

static inline Stamp frame_stamp_of_look(const Frame *frame, const Look *look, Vec2 position, int64_t milliseconds) {
    frame_cast_light(frame, (Light){ position, look->light, look->glow }, LAMP_STRENGTH);
    const Image *image = assets_image(frame->assets, look->clip, milliseconds);
    Stamp stamp = frame_stamp_at(frame, image, position, (Paint){ .tint = look->tint, .additive = look->additive });
    stamp.scale = look->scale;
    return stamp;
}

static inline bool frame_is_side_view(const Frame *frame) {
    return frame->world->gravity > 0;
}
