/* What a player would see, summed up for bots: enemies, hostile shots, warnings on the ground, walls and loot. */
#pragma once

#include "sim/types.h"

enum {
    DANGER_DIRECTIONS = 16,
    DANGER_CHOICES = DANGER_DIRECTIONS + 1, /* the last is standing still */
};

typedef struct {
    float danger[DANGER_CHOICES];  /* roughly the damage risked by going that way */
    float freedom[DANGER_CHOICES]; /* the share of the way that walls allow */
} Outlook;

/* Direction n is at n * 22.5 degrees. `ticks` is how far ahead to look. */
Outlook danger_outlook(const World *world, float ticks);

/* The slot of the pickup in view that is most worth the walk, or NO_SLOT. */
uint32_t danger_best_pickup(const World *world);
