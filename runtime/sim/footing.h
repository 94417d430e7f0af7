/* Upright boxes under gravity. A move is swept along one axis and then the other, so at no speed does a body enter a
 * solid; one that is put inside a solid can leave it. The map's sides and top are walls, and its bottom is open. */
#pragma once

#include "sim/types.h"

enum {
    GROUND_NONE,
    GROUND_TILE,
    GROUND_PLATFORM, /* plus the platform's index */
};

/* Boxes that overlap by less than this only touch. It is above the rounding error of the largest map. */
#define FOOTING_SKIN (1.0f / 32)

typedef struct {
    Vec2 position; /* of its middle */
    Vec2 half;     /* of its width and height */
    Vec2 velocity;
    uint32_t ground; /* what it stands on */
    bool drops;      /* through whatever is one-way */
} Footing;

/* Moves it by its velocity from one tick to the next, and with the platform that it stands on. Whatever part of the
 * velocity was stopped becomes 0. It slips round a corner that it only just clips. */
void footing_move(const World *world, Footing *body, uint32_t tick);

/* Adds a tick of gravity, times `weight`, up to the speed of a free fall. */
void footing_fall(const World *world, Footing *body, float weight);

/* The upward speed that reaches a height. */
float footing_jump_speed(const World *world, float height);

bool footing_is_in_solid(const World *world, const Footing *body);

/* Lifts a body out of any solid, or if there is no room above, lowers it. */
void footing_unstick(const World *world, Footing *body);

/* The y of the first tile to stand on at or below a point; INFINITY over a pit. */
float footing_ground_below(const World *world, Vec2 point);

static inline Box footing_box(const Footing *body) {
    Vec2 at = body->position;
    return (Box){ at.x - body->half.x, at.y - body->half.y, at.x + body->half.x, at.y + body->half.y };
}
