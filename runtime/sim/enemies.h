/* The enemy pool. What every tick reads is in Bodies, kept sorted by grid cell and reached by *index*, which changes
 * each tick. The rest is in Enemy, reached by *slot*, which lasts for the enemy's life.
 * When the pool is full a spawn is refused and counted. */
#pragma once

#include "sim/walkers.h"

enum {
    ENEMY_KIND_LIMIT = 1024,
    STATUS_KIND_LIMIT = 256,
    STATUSES_PER_ENEMY = 4,
};

typedef enum {
    MOVE_CHASE,
    MOVE_STRAIGHT,
    MOVE_SWARM,
    MOVE_KEEP_DISTANCE,
    MOVE_DASH,
    MOVE_ORBIT,
    MOVE_STILL,
} Movement;

typedef enum {
    DASH_APPROACH,
    DASH_WIND_UP,
    DASH_RUSH,
    DASH_REST,
} DashStage;

enum {
    BODY_DEAD = 1 << 0,
    BODY_LOOSE = 1 << 1,   /* queries find it through the grid's loose list, not through its cell */
    BODY_STEERED = 1 << 2, /* does something other than plain chasing */
    BODY_KNOCKED = 1 << 3,
    BODY_AFFECTED = 1 << 4, /* has a status */
    BODY_GHOST = 1 << 5,    /* passes through walls */
    BODY_SCENERY = 1 << 6,  /* can be hit, but is neither aimed at nor counted */
    BODY_STAYS = 1 << 7,    /* is not brought back when left behind */
};

typedef struct {
    float health, speed, radius, touch_damage;
    float knockback; /* the share of a push that it takes; at 0 the crowd cannot move it either */
    uint32_t movement;
    float range; /* the distance to keep, to circle at or to dash from */
    float dash_speed;
    uint32_t dash_ticks[4]; /* by DashStage */
    bool ghost, scenery;
    bool stays; /* is not brought back when left behind */
    bool faces_player;
    bool heavy;        /* under gravity it falls through whatever is one-way */
    float jump_height; /* with which it tries a wall in its way */
    Look look;
    uint32_t attack_clip, death_clip;
    uint32_t aura; /* colour of a ring on the ground */
} EnemyKind;

typedef struct {
    uint32_t kind, source, until;
    float power;
} Status;

typedef struct {
    float health, max_health;
    uint32_t kind, movement;
    float speed; /* before statuses */
    float health_scale, damage_scale;
    bool invulnerable;
    Vec2 heading, knock;
    uint32_t dash_stage, dash_until;
    uint32_t born, hurt_at;
    uint32_t pose, posed_at; /* a clip shown in place of the kind's */
    Status statuses[STATUSES_PER_ENEMY];
} Enemy;

/* Each array has SIMD_LANES spare entries, so that vector loops may run past the end. */
typedef struct {
    float *x, *y, *radius, *speed;
    uint32_t *slot, *flags;
} Bodies;

typedef struct {
    Handles handles;
    uint32_t count; /* bodies, with the dead that the next sort drops */
    uint32_t alive; /* without scenery */
    Bodies bodies;
    uint32_t *index_of; /* by slot */
    Enemy *details;     /* by slot */
    Walker *walkers;    /* by slot; NULL until there is gravity */
    EnemyKind *kinds;
    uint32_t *alive_by_kind;
    uint32_t kind_count;
} Enemies;

typedef struct {
    uint32_t kind;
    Vec2 position;
    float health_scale, damage_scale;
} EnemySpawn;

void bodies_init(Bodies *bodies, Arena *arena, uint32_t capacity);
void enemies_init(Enemies *enemies, Arena *arena, uint32_t capacity);

/* Sets kind number `kind`, which is at most kind_count. Living enemies take the new values and keep their share of
 * health. */
void enemies_define(World *world, uint32_t kind, const EnemyKind *values);

/* Returns 0 when the pool is full. */
Handle enemies_spawn(World *world, EnemySpawn spawn);

/* Returns the body's index, or NO_SLOT for a stale handle. */
uint32_t enemies_find(const Enemies *enemies, Handle handle);

void enemies_remove(World *world, uint32_t index);
void enemies_place(World *world, uint32_t index, Vec2 position);
void enemies_set_movement(World *world, uint32_t index, Movement movement, float speed);

static inline Vec2 enemies_position(const Enemies *enemies, uint32_t index) {
    return (Vec2){ enemies->bodies.x[index], enemies->bodies.y[index] };
}

static inline Enemy *enemies_details(const Enemies *enemies, uint32_t index) {
    return &enemies->details[enemies->bodies.slot[index]];
}

static inline const EnemyKind *enemies_kind(const Enemies *enemies, uint32_t index) {
    return &enemies->kinds[enemies_details(enemies, index)->kind];
}

static inline Handle enemies_handle(const Enemies *enemies, uint32_t index) {
    return handles_of(&enemies->handles, enemies->bodies.slot[index]);
}

static inline void bodies_set_flag(Bodies *bodies, uint32_t index, uint32_t flag, bool on) {
    bodies->flags[index] = on ? bodies->flags[index] | flag : bodies->flags[index] & ~flag;
}
