#include "sim/runner.h"

#include "sim/world.h"

/* Ticks from standing to full speed. */
static const float GROUND_RESPONSE = 4;
static const float AIR_RESPONSE = 6;

static const float RELEASED_WEIGHT = 3; /* of gravity, while rising with the button up */
static const float LEDGE_MARGIN = 12;
static const float FULL_TILT = 0.7f; /* so that a diagonal runs at full speed */

enum {
    DROP_TICKS = 4,
    DAZED_TICKS = 24, /* after a fall, or a held direction would run straight back in */
};

static void count_down(uint32_t *ticks) {
    *ticks -= *ticks > 0;
}

static void run(const World *world, Footing *body, float across) {
    float speed = world->player.speed;
    float change = speed / (body->ground ? GROUND_RESPONSE : AIR_RESPONSE);
    float wanted = across * speed;
    body->velocity.x = speed > 0 ? clamp_float(wanted, body->velocity.x - change, body->velocity.x + change) : 0;
}

static bool stands_on_one_way(const World *world, const Footing *body, uint32_t tick) {
    Footing dropped = { body->position, body->half, .velocity.y = 1, .drops = true };
    footing_move(world, &dropped, tick);
    return body->ground && !dropped.ground;
}

static void jump(const World *world, Runner *runner, Controls controls, uint32_t tick) {
    const JumpRules *rules = &world->player.jumps;
    Footing *body = &runner->body;
    if (controls.jump && !runner->is_jump_held)
        runner->buffer = rules->buffer_ticks + 1;
    if (body->ground)
        runner->grace = rules->grace_ticks + 1;
    runner->has_jumped = false;
    if (runner->buffer == 0 || runner->grace == 0 || runner->dazed > 0)
        return;

    runner->buffer = 0;
    runner->grace = 0;
    if (controls.down && stands_on_one_way(world, body, tick)) {
        runner->dropping = DROP_TICKS;
        body->velocity.y = 1;
    } else {
        runner->has_jumped = true;
        body->velocity.y = -footing_jump_speed(world, rules->jump_height);
    }
}

static bool is_clear_of_edges(const World *world, const Footing *body) {
    float feet = footing_box(body).bottom;
    Vec2 left = { body->position.x - LEDGE_MARGIN, feet };
    Vec2 right = { body->position.x + LEDGE_MARGIN, feet };
    return max_float(footing_ground_below(world, left), footing_ground_below(world, right)) < feet + 1;
}

void runner_step(const World *world, Runner *runner, Controls controls, uint32_t tick) {
    Footing *body = &runner->body;
    run(world, body, runner->dazed > 0 ? 0 : controls.across);
    jump(world, runner, controls, tick);
    footing_fall(world, body, body->velocity.y < 0 && !controls.jump ? RELEASED_WEIGHT : 1);
    body->drops = runner->dropping > 0;
    footing_move(world, body, tick);

    runner->is_jump_held = controls.jump;
    count_down(&runner->grace);
    count_down(&runner->buffer);
    count_down(&runner->dropping);
    count_down(&runner->dazed);
}

bool runner_has_fallen(const World *world, const Runner *runner) {
    return footing_box(&runner->body).top > world->terrain.size.y;
}

void runner_place(const World *world, Runner *runner, Vec2 position) {
    Runner placed = { .body = { position, runner->body.half }, .is_jump_held = runner->is_jump_held };
    footing_unstick(world, &placed.body);
    bool is_over_pit = isinf(footing_ground_below(world, placed.body.position));
    placed.ledge = is_over_pit ? runner->ledge : placed.body.position;
    *runner = placed;
}

void runner_move_player(World *world) {
    Player *player = &world->player;
    Runner *runner = &player->runner;
    Controls controls = {
        .across = clamp_float(player->input.x / FULL_TILT, -1, 1),
        .jump = player->wants_jump,
        .down = player->input.y > FULL_TILT,
    };
    if (controls.across != 0)
        player->facing = (Vec2){ controls.across > 0 ? 1 : -1, 0 };
    runner_step(world, runner, controls, world->tick);

    if (runner->body.ground == GROUND_TILE && is_clear_of_edges(world, &runner->body))
        runner->ledge = runner->body.position;
    if (runner_has_fallen(world, runner)) {
        events_add(&world->events, (Event){ .type = EVENT_PLAYER_FELL, .position = runner->body.position });
        runner_place(world, runner, runner->ledge);
        runner->dazed = DAZED_TICKS;
        world->camera.is_gliding = true;
    }
    player->position = runner->body.position;
}
