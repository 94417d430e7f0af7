/* What a player would expect of the next moment under gravity, for bots: where the threats on screen are heading, and
 * where a move would end. Nothing here changes the world. */
#pragma once

#include "sim/runner.h"
#include "sim/shape.h"

enum {
    FORECAST_SAMPLES = 28,
    FORECAST_SAMPLE_TICKS = 2,
    FORECAST_THREATS = 96,
};

typedef struct {
    struct {
        Shape shape;
        float damage;
    } threats[FORECAST_SAMPLES][FORECAST_THREATS];
    int counts[FORECAST_SAMPLES];
} Forecast;

/* The controls over some ticks. It lasts `ticks`, and then until the runner has landed. */
typedef struct {
    int across; /* -1, 0 or 1, held from `steer_from` until `steer_until` */
    int steer_from, steer_until, jump_until, ticks;
    bool down;
} Move;

/* A runner at a tick to come. */
typedef struct {
    Runner runner;
    uint32_t tick;
} Prospect;

/* Returns false when nothing threatens. */
bool forecast_make(const World *world, Forecast *forecast);

/* Plays a move, and returns roughly the damage that it risks; INFINITY if it falls. `forecast` may be NULL. */
float forecast_try(const World *world, const Forecast *forecast, Prospect *prospect, Move move);

/* Whether an enemy, or something else that hurts, is on screen. */
bool forecast_is_threatened(const World *world);

bool forecast_is_near_moving_platform(const World *world, Vec2 position);
