/* The kernels move the plain chasers on open ground. What is here moves the rest, one at a time. */
#include "sim/steering.h"

#include "base/simd.h"
#include "sim/world.h"

static const float KNOCK_DECAY = 0.8f;
static const float KNOCK_AT_REST = 0.05f;
static const float SWARM_RANGE = 40;
static const float DISTANCE_SLACK = 8;
static const float PARTING_PUSH = 0.25f;

enum {
    WIDE_PUSH_LIMIT = 64, /* bodies that one wide body shoves in a tick */
    THINK_TICKS = 16,     /* between two looks at a body's neighbours */
};

void steering_init(Crowd *crowd, Arena *arena, uint32_t capacity) {
    size_t room = capacity + SIMD_LANES;
    crowd->push_x = arena_push(arena, room, sizeof(float));
    crowd->push_y = arena_push(arena, room, sizeof(float));
    crowd->ease = arena_push(arena, room, sizeof(float));
    crowd->steered = arena_push(arena, room, sizeof(uint32_t));
}

/* The kernels treat a wide body as one cell across. This clears the rest of the room that it takes. */
static void push_from_wide_body(World *world, uint32_t wide) {
    const Enemies *enemies = &world->enemies;
    Crowd *crowd = &world->crowd;
    Vec2 centre = enemies_position(enemies, wide);
    Shape circle = shape_circle(centre, enemies->bodies.radius[wide]);
    uint32_t count = grid_query(world, &circle);

    for (uint32_t i = 0; i < count && i < WIDE_PUSH_LIMIT; i++) {
        uint32_t index = world->grid.found[i];
        if (index == wide)
            continue;
        Vec2 away = vec2_subtract(enemies_position(enemies, index), centre);
        float overlap = circle.capsule.radius + enemies->bodies.radius[index] - vec2_length(away);
        Vec2 push = vec2_scale(vec2_unit(away), overlap / 8);
        crowd->push_x[index] = clamp_float(crowd->push_x[index] + push.x, -PUSH_LIMIT, PUSH_LIMIT);
        crowd->push_y[index] = clamp_float(crowd->push_y[index] + push.y, -PUSH_LIMIT, PUSH_LIMIT);
    }
}

/* A crush can squeeze bodies onto exactly one spot, where their pushes have no direction in which to part them. */
static void part_from_twin(World *world, uint32_t index) {
    const Grid *grid = &world->grid;
    const Bodies *bodies = &world->enemies.bodies;
    const uint32_t *first = &grid->first[grid->cell[index]];
    for (uint32_t other = first[0]; other < first[1] && other < first[0] + PUSHERS_PER_CELL; other++) {
        if (other != index && bodies->x[other] == bodies->x[index] && bodies->y[other] == bodies->y[index]) {
            Random random = { (uint64_t)world->tick << 32 | index };
            world->crowd.push_x[index] = random_between(&random, -PARTING_PUSH, PARTING_PUSH);
            world->crowd.push_y[index] = random_between(&random, -PARTING_PUSH, PARTING_PUSH);
            return;
        }
    }
}

static float stop_distance_squared(const World *world) {
    float distance = world->player.radius + 2;
    return distance * distance;
}

static bool is_walker(const World *world, uint32_t index) {
    return world->gravity > 0 && !(world->enemies.bodies.flags[index] & BODY_GHOST);
}

/* For one that cannot leave the ground, it is level. */
static Vec2 way_to_player(const World *world, uint32_t index) {
    Vec2 way = vec2_subtract(world->player.position, enemies_position(&world->enemies, index));
    return is_walker(world, index) ? (Vec2){ way.x, 0 } : way;
}

static Vec2 walk_to_player(const World *world, uint32_t index, float speed) {
    if (world->gravity > 0)
        return kernels_step_toward(way_to_player(world, index), speed, stop_distance_squared(world));
    Vec2 position = enemies_position(&world->enemies, index);
    Vec2 player = world->player.position;
    bool is_ghost = world->enemies.bodies.flags[index] & BODY_GHOST;
    Vec2 waypoint = is_ghost ? player : flow_waypoint(&world->terrain, position, player);

    /* It stops short of the player only. Stopping short of a waypoint, it might never leave its tile. */
    bool is_last_leg = waypoint.x == player.x && waypoint.y == player.y;
    float stop = is_last_leg ? stop_distance_squared(world) : 0;
    return kernels_step_toward(vec2_subtract(waypoint, position), speed, stop);
}

/* A swarming enemy's heading is the way to the middle of its own kind nearby. */
static void look_for_swarm(World *world, uint32_t index) {
    Enemies *enemies = &world->enemies;
    Enemy *enemy = enemies_details(enemies, index);
    Vec2 position = enemies_position(enemies, index);
    Shape near = shape_circle(position, SWARM_RANGE);
    uint32_t count = grid_query(world, &near);
    uint32_t stride = 1 + count / 16;

    Vec2 sum = { 0, 0 };
    for (uint32_t i = 0; i < count; i += stride) {
        uint32_t other = world->grid.found[i];
        if (enemies_details(enemies, other)->kind == enemy->kind)
            sum = vec2_add(sum, vec2_subtract(enemies_position(enemies, other), position));
    }
    enemy->heading = vec2_scale(sum, 1 / (vec2_length(sum) + SWARM_RANGE));
}

static Vec2 dash(World *world, uint32_t index, float speed) {
    Enemy *enemy = enemies_details(&world->enemies, index);
    const EnemyKind *kind = &world->enemies.kinds[enemy->kind];
    Vec2 to_player = way_to_player(world, index);

    bool is_in_range = vec2_dot(to_player, to_player) < kind->range * kind->range;
    if (enemy->dash_stage == DASH_APPROACH ? is_in_range : world->tick >= enemy->dash_until) {
        enemy->dash_stage = enemy->dash_stage == DASH_REST ? DASH_APPROACH : enemy->dash_stage + 1;
        enemy->dash_until = world_tick_after(world, kind->dash_ticks[enemy->dash_stage]);
        enemy->heading = enemy->dash_stage == DASH_WIND_UP ? vec2_unit(to_player) : enemy->heading;
    }

    if (enemy->dash_stage == DASH_WIND_UP)
        return (Vec2){ 0, 0 };
    if (enemy->dash_stage == DASH_RUSH)
        return vec2_scale(enemy->heading, kind->dash_speed * statuses_effect(world, index).speed);
    return walk_to_player(world, index, speed);
}

/* Closes to the kind's range, backs off inside it, and goes sideways at `circling` of its speed. */
static Vec2 hold_range(World *world, uint32_t index, float speed, float circling) {
    Vec2 to_player = way_to_player(world, index);
    float excess = vec2_length(to_player) - enemies_kind(&world->enemies, index)->range;
    if (excess > DISTANCE_SLACK)
        return walk_to_player(world, index, speed);

    Vec2 local = { max_float(excess / DISTANCE_SLACK, -1), circling };
    return vec2_scale(vec2_turn(local, vec2_unit(to_player)), speed / max_float(vec2_length(local), 1));
}

static Vec2 own_step(World *world, uint32_t index, float speed) {
    Enemy *enemy = enemies_details(&world->enemies, index);
    switch (enemy->movement) {
    case MOVE_STRAIGHT:
        return vec2_scale(enemy->heading, world->enemies.bodies.speed[index]);
    case MOVE_SWARM:
        return vec2_add(walk_to_player(world, index, speed), vec2_scale(enemy->heading, speed * 0.7f));
    case MOVE_KEEP_DISTANCE:
        return hold_range(world, index, speed, 0);
    case MOVE_ORBIT:
        return hold_range(world, index, speed, 1);
    case MOVE_DASH:
        return dash(world, index, speed);
    case MOVE_STILL:
        return (Vec2){ 0, 0 };
    default:
        return walk_to_player(world, index, speed);
    }
}

static Vec2 take_knock(Enemies *enemies, uint32_t index) {
    Enemy *enemy = enemies_details(enemies, index);
    Vec2 knock = enemy->knock;
    enemy->knock = vec2_scale(knock, KNOCK_DECAY);
    if (fabsf(knock.x) + fabsf(knock.y) < KNOCK_AT_REST) {
        enemy->knock = (Vec2){ 0, 0 };
        bodies_set_flag(&enemies->bodies, index, BODY_KNOCKED, false);
    }
    return knock;
}

static void move_one(World *world, uint32_t index) {
    Enemies *enemies = &world->enemies;
    Bodies *bodies = &enemies->bodies;
    const Crowd *crowd = &world->crowd;
    Enemy *enemy = enemies_details(enemies, index);

    bool is_pushed = enemies->kinds[enemy->kind].knockback > 0;
    Vec2 step = own_step(world, index, bodies->speed[index] * (is_pushed ? crowd->ease[index] : 1));
    if (is_pushed)
        step = vec2_add(step, (Vec2){ crowd->push_x[index], crowd->push_y[index] });
    if (is_walker(world, index)) {
        walkers_move(world, index, step,
                     bodies->flags[index] & BODY_KNOCKED ? take_knock(enemies, index) : (Vec2){ 0 });
        return;
    }
    if (bodies->flags[index] & BODY_KNOCKED)
        step = vec2_add(step, take_knock(enemies, index));

    Vec2 position = enemies_position(enemies, index);
    if (bodies->flags[index] & BODY_GHOST) {
        Vec2 wanted = vec2_add(position, step);
        position = terrain_clamp(&world->terrain, wanted);
        if (enemy->movement == MOVE_STRAIGHT && !terrain_contains(&world->terrain, wanted))
            enemy->heading = vec2_unit(vec2_subtract(world->player.position, position));
    } else {
        position = terrain_slide(&world->terrain, position, step, bodies->radius[index]);
    }
    bodies->x[index] = position.x;
    bodies->y[index] = position.y;
}

/* Queries need the grid, so they come before anything moves. */
static void look_around(World *world) {
    const Enemies *enemies = &world->enemies;
    const Bodies *bodies = &enemies->bodies;
    for (uint32_t i = 0; i < world->grid.loose_count; i++) {
        uint32_t index = world->grid.loose[i];
        if (bodies->radius[index] > GRID_CELL / 2.0f && !(bodies->flags[index] & BODY_DEAD))
            push_from_wide_body(world, index);
    }

    for (uint32_t index = world->tick % THINK_TICKS; index < enemies->count; index += THINK_TICKS) {
        part_from_twin(world, index);
        bool is_steered = (bodies->flags[index] & (BODY_STEERED | BODY_DEAD)) == BODY_STEERED;
        if (is_steered && enemies_details(enemies, index)->movement == MOVE_SWARM)
            look_for_swarm(world, index);
    }
}

/* Moves the plain chasers, of which there are none under gravity. Returns how many are left in `crowd.steered`. */
static uint32_t move_plain_chasers(World *world) {
    Enemies *enemies = &world->enemies;
    Chase chase = { &world->terrain, world->player.position, stop_distance_squared(world) };
    if (world->gravity == 0)
        return world->kernels->chase(&enemies->bodies, enemies->count, &world->crowd, &chase);
    for (uint32_t index = 0; index < enemies->count; index++)
        world->crowd.steered[index] = index;
    return enemies->count;
}

void steering_step(World *world) {
    Enemies *enemies = &world->enemies;
    world->kernels->push(&world->grid, &enemies->bodies, enemies->count, &world->crowd);
    look_around(world);
    uint32_t steered_count = move_plain_chasers(world);

    for (uint32_t i = 0; i < steered_count; i++) {
        uint32_t index = world->crowd.steered[i];
        if ((enemies->bodies.flags[index] & (BODY_AFFECTED | BODY_DEAD)) == BODY_AFFECTED)
            statuses_step(world, index);
        if (!(enemies->bodies.flags[index] & BODY_DEAD))
            move_one(world, index);
    }
    if (world->gravity > 0)
        walkers_watch(world);
}
