/* What is only seen and heard: particles, damage numbers, shake and sound cues. They draw on their own random stream
 * and nothing else reads them, so switching them off leaves the run the same. When a pool is full its oldest entry
 * gives way; a cue is dropped. */
#pragma once

#include "sim/types.h"

enum {
    PARTICLE_LIMIT = 2048,
    NUMBER_LIMIT = 20,
    NUMBER_RISE_TICKS = 18,
    NUMBER_TICKS = 30,
    CUE_LIMIT = 32,
    HIT_FLASH_TICKS = 5,
};

typedef struct {
    Look look;
    uint32_t count;
    uint32_t lifetime; /* 0 plays the clip once */
    float speed, gravity;
    float angle, spread; /* degrees */
    bool mirrored;
} Burst;

/* A ring buffer. A particle's place follows from its age, so it costs nothing until it is drawn. */
typedef struct {
    Vec2 origin[PARTICLE_LIMIT], velocity[PARTICLE_LIMIT];
    float gravity[PARTICLE_LIMIT];
    uint32_t born[PARTICLE_LIMIT], lifetime[PARTICLE_LIMIT];
    Look look[PARTICLE_LIMIT];
    bool mirrored[PARTICLE_LIMIT];
    uint32_t next;
} Particles;

typedef enum {
    NUMBER_NORMAL,
    NUMBER_CRITICAL,
    NUMBER_HEAL,
    NUMBER_HURT,
} NumberStyle;

typedef struct {
    Vec2 position;
    uint32_t value, style, until;
    float scale;
} Number;

typedef struct {
    uint32_t sound;
    float semitones;
} Cue;

/* The game's choice of what every hit and kill shows. */
typedef struct {
    Burst hit, kill, kill_extra;
    uint32_t hit_sound, critical_sound, kill_sound;
    uint32_t digits_clip;
    uint32_t hostile_halo; /* a colour */
} Feedback;

typedef struct {
    bool enabled;
    Random random;
    Feedback feedback;
    Particles particles;
    Number numbers[NUMBER_LIMIT];
    Cue cues[CUE_LIMIT]; /* this tick's */
    uint32_t cue_count;
    float shake; /* pixels */
} Effects;

typedef struct {
    float damage;
    uint32_t spark_clip;
    bool critical, quiet;
} HitShown;

void effects_burst(World *world, const Burst *burst, Vec2 position);
void effects_number(World *world, Vec2 position, float value, NumberStyle style);
void effects_cue(World *world, Cue cue);
void effects_show_hit(World *world, uint32_t index, HitShown hit);
void effects_show_death(World *world, uint32_t index);
void effects_step(World *world);
