/* Draws a world. From the bottom up: the ground, what stands on it, the light, the player's own effects, damage
 * numbers, warnings, the player and hostile shots. What comes after the light is never dimmed by it. */
#pragma once

#include "render/assets.h"

typedef enum {
    SHOTS_ON_GROUND,
    SHOTS_OWN,
    SHOTS_HOSTILE,
    SHOT_GROUPS,
} ShotGroup;

/* Starts zeroed. */
typedef struct {
    LIST_OF(uint32_t) seen_shots[SHOT_GROUPS]; /* slots */
    Canvas canvas, light_map;
    Batch batch;
} Scene;

/* The player's settings. None of them changes the run. */
typedef struct {
    bool shake, numbers, flashes;
    float own_opacity; /* of the player's shots */
} SceneOptions;

void scene_fit(Scene *scene, Vec2 size);

/* The result is in scene->canvas, which takes the size of the world's view. */
void scene_draw(Scene *scene, Assets *assets, const World *world, SceneOptions options);
void scene_free(Scene *scene);
