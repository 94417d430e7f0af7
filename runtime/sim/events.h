/* What happened in the step, kept for scripts to read in one batch afterwards. Kills, endings and pickups always have
 * room. Hits, which have no natural bound, are dropped and counted past a budget. */
#pragma once

#include "sim/types.h"

enum {
    EVENT_HIT_BUDGET = 4096
};

typedef enum {
    EVENT_KILL,        /* subject: the enemy; kind, source, position */
    EVENT_HIT,         /* subject: the shot; other: the enemy; amount, position */
    EVENT_EXPIRE,      /* subject: the shot; position */
    EVENT_PICKUP,      /* subject: the pickup; kind, amount, position */
    EVENT_PLAYER_HURT, /* subject: the enemy that touched, or other: the shot; source, amount, position */
    EVENT_PLAYER_FELL, /* position */
} EventType;

typedef struct {
    Handle subject, other;
    Vec2 position;
    float amount;
    uint32_t type, kind, source;
} Event;

typedef struct {
    Event *items;
    uint32_t count, capacity;
    uint32_t hit_count, dropped;
} Events;

/* `entity_capacity` is the sum of the pools' capacities. */
void events_init(Events *events, Arena *arena, uint32_t entity_capacity);
void events_add(Events *events, Event event);

/* Forgets the first `count`. Any that their handlers caused stay for the next batch. */
void events_consume(Events *events, uint32_t count);
