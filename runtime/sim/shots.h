/* The shot pool: anything with a shape and a lifetime, from a bullet to an aura, a beam or a warning on the ground.
 * A shot keeps the values that it was fired with. When the pool is full a shot is refused and counted. */
#pragma once

#include "sim/damage.h"
#include "sim/shape.h"

typedef enum {
    MOTION_STRAIGHT,
    MOTION_HOME,
    MOTION_RETURN,
    MOTION_ORBIT,
    MOTION_ATTACHED,
} Motion;

typedef enum {
    FORM_CIRCLE,
    FORM_ARC,
    FORM_LINE,
} Form;

typedef enum {
    WALLS_PASS,
    WALLS_STOP,
    WALLS_BOUNCE, /* off the edges of the screen too */
} WallRule;

typedef enum {
    TARGET_ENEMIES,
    TARGET_PLAYER,
    TARGET_NOTHING,
} Target;

/* How a shot is drawn. */
typedef struct {
    Look look;
    uint32_t fill; /* colour in which the shape itself is painted */
    float spin;
    bool rotates;   /* points where it is going */
    bool on_ground; /* lies under the creatures */
} ShotStyle;

typedef struct {
    uint32_t motion, form, walls, target;
    uint32_t lifetime, delay; /* it hits nothing until the delay is over */
    float speed, acceleration, gravity;
    float turn;     /* degrees a tick: how sharply it homes, or how fast it orbits or sweeps */
    float distance; /* from its anchor */
    float radius, growth;
    float length;  /* of a line */
    float degrees; /* of an arc */
    float width;   /* of an arc's band; 0 fills it to the middle */
    uint32_t pierce, rehit_ticks, bounces;
    Hit hit;
    bool reports_hits, reports_end;
} ShotRules;

typedef struct {
    ShotRules rules;
    ShotStyle style;
} ShotDesc;

typedef struct {
    Vec2 position;
    Vec2 direction; /* unit */
    uint32_t age;
    bool has_hit;  /* until it has, it is in no contact */
    Handle anchor; /* the enemy that it orbits, rides on or returns to; 0 for the player */
    Handle quarry; /* the enemy that it homes in on */
} Flight;

typedef struct {
    Handles handles;
    uint32_t count;
    uint32_t *live; /* slots, oldest first, with the ended ones until the step is over */
    Flight *flights;
    ShotRules *rules; /* speed, radius, pierce and bounces are kept up to date here */
    ShotStyle *styles;
} Shots;

void shots_init(Shots *shots, Arena *arena, uint32_t capacity);

/* Returns 0 when the pool is full. */
Handle shots_fire(World *world, const ShotDesc *desc, Flight flight);

void shots_end(World *world, uint32_t slot);
void shots_step(World *world);

/* Where the shot hits, having come from `from` in this tick. */
Shape shots_shape(const ShotRules *rules, const Flight *flight, Vec2 from);
