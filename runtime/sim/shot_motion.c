#include "sim/shot_motion.h"

#include "sim/world.h"

static const float HOMING_RANGE = 200;
static const float SPEED_LIMIT = 200;

enum {
    HOMING_SEARCH_TICKS = 6
};

static bool find_anchor(const World *world, const Flight *flight, Vec2 *position) {
    if (flight->anchor == 0) {
        *position = world->player.position;
        return true;
    }
    uint32_t index = enemies_find(&world->enemies, flight->anchor);
    if (index != NO_SLOT)
        *position = enemies_position(&world->enemies, index);
    return index != NO_SLOT;
}

static bool is_anchored(const ShotRules *rules) {
    return rules->motion == MOTION_ORBIT || rules->motion == MOTION_ATTACHED;
}

static bool stay_with_anchor(const World *world, Flight *flight, const ShotRules *rules) {
    Vec2 anchor;
    if (!find_anchor(world, flight, &anchor))
        return false;
    flight->position = vec2_add(anchor, vec2_scale(flight->direction, rules->distance));
    return true;
}

void shot_motion_start(World *world, uint32_t slot) {
    if (is_anchored(&world->shots.rules[slot]))
        stay_with_anchor(world, &world->shots.flights[slot], &world->shots.rules[slot]);
}

static void turn_toward(Flight *flight, Vec2 goal, float degrees) {
    Vec2 wanted = vec2_unit(vec2_subtract(goal, flight->position));
    Vec2 turn = vec2_from_angle(clamp_float(degrees, 0, 180));
    if (vec2_dot(flight->direction, wanted) >= turn.x) {
        flight->direction = wanted;
        return;
    }
    turn.y = vec2_cross(flight->direction, wanted) < 0 ? -turn.y : turn.y;
    flight->direction = vec2_unit(vec2_turn(flight->direction, turn));
}

static void home(const World *world, Flight *flight, const ShotRules *rules) {
    if (rules->target == TARGET_PLAYER) {
        turn_toward(flight, world->player.position, rules->turn);
        return;
    }

    uint32_t index = enemies_find(&world->enemies, flight->quarry);
    bool may_search = index == NO_SLOT && flight->age % HOMING_SEARCH_TICKS == 0;
    if (may_search && grid_query_nearest(world, flight->position, HOMING_RANGE, 1) > 0) {
        index = world->grid.found[0];
        flight->quarry = enemies_handle(&world->enemies, index);
    }
    if (index != NO_SLOT)
        turn_toward(flight, enemies_position(&world->enemies, index), rules->turn);
}

/* A returning shot slows until its speed is negative, and from then on backs straight toward its anchor. */
static bool come_back(const World *world, Flight *flight, const ShotRules *rules) {
    Vec2 anchor;
    if (!find_anchor(world, flight, &anchor))
        return false;
    if (rules->speed >= 0)
        return true;
    Vec2 away = vec2_subtract(flight->position, anchor);
    flight->direction = vec2_unit(away);
    return vec2_length(away) > -rules->speed + rules->radius;
}

static void fall(Flight *flight, ShotRules *rules) {
    Vec2 velocity = vec2_scale(flight->direction, rules->speed);
    velocity.y += rules->gravity;
    rules->speed = min_float(vec2_length(velocity), SPEED_LIMIT);
    flight->direction = vec2_unit(velocity);
}

static bool is_blocked(const World *world, const ShotRules *rules, Vec2 from, Vec2 to) {
    bool leaves_view =
        rules->walls == WALLS_BOUNCE && box_contains(world->view, from) && !box_contains(world->view, to);
    return leaves_view || (terrain_is_solid(&world->terrain, to) && !terrain_is_solid(&world->terrain, from));
}

/* Goes in pieces of half a tile, so that no wall is jumped. A bounce ends the tick's flight, which keeps it straight.
 */
static bool fly_among_walls(const World *world, Flight *flight, ShotRules *rules) {
    int pieces = 1 + (int)(fabsf(rules->speed) * 2 * world->terrain.tiles_per_pixel);
    Vec2 piece = vec2_scale(flight->direction, rules->speed / (float)pieces);
    for (int i = 0; i < pieces; i++) {
        Vec2 from = flight->position;
        Vec2 to = vec2_add(from, piece);
        if (!is_blocked(world, rules, from, to)) {
            flight->position = to;
            continue;
        }
        if (rules->walls == WALLS_STOP || rules->bounces == 0)
            return false;

        bool blocked_across = is_blocked(world, rules, from, (Vec2){ to.x, from.y });
        bool blocked_down = is_blocked(world, rules, from, (Vec2){ from.x, to.y });
        flight->direction.x *= blocked_across || !blocked_down ? -1.0f : 1.0f;
        flight->direction.y *= blocked_down || !blocked_across ? -1.0f : 1.0f;
        rules->bounces--;
        break;
    }
    return true;
}

bool shot_motion_advance(const World *world, Flight *flight, ShotRules *rules) {
    if (rules->turn != 0 && rules->motion != MOTION_HOME)
        flight->direction = vec2_unit(vec2_turn(flight->direction, vec2_from_angle(rules->turn)));
    if (is_anchored(rules)) {
        rules->distance += rules->motion == MOTION_ORBIT ? rules->speed : 0;
        return stay_with_anchor(world, flight, rules);
    }

    if (rules->acceleration != 0) {
        float slowest = rules->motion == MOTION_RETURN ? -SPEED_LIMIT : 0;
        rules->speed = clamp_float(rules->speed + rules->acceleration, slowest, SPEED_LIMIT);
    }
    if (rules->gravity != 0)
        fall(flight, rules);
    if (rules->motion == MOTION_HOME)
        home(world, flight, rules);
    if (rules->motion == MOTION_RETURN && !come_back(world, flight, rules))
        return false;

    if (rules->walls != WALLS_PASS)
        return fly_among_walls(world, flight, rules);
    flight->position = vec2_add(flight->position, vec2_scale(flight->direction, rules->speed));
    return true;
}
