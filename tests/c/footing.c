#include "support.h"

enum {
    SIDE = 40,
    TILE = 16,
    FLOOR = 30 * TILE,
};

static const Vec2 PLAYER_SIZE = { 10, 20 };
static const Controls RIGHT = { .across = 1 };
static const Controls JUMP = { .jump = true };

static World *new_side_world(void) {
    World *world = new_world((WorldDesc){ 0 });
    world->player.speed = 1.4f;
    world->player.jumps = (JumpRules){ .jump_height = 56, .grace_ticks = 6, .buffer_ticks = 7 };
    world_set_gravity(world, 800.0f / 3600, PLAYER_SIZE);
    return world;
}

/* A floor under the left half, with the player on it, and one more tile. */
static World *new_cliff(int column, int row, uint8_t tile) {
    World *world = new_side_world();
    uint8_t cells[SIDE][SIDE] = { 0 };
    memset(cells[FLOOR / TILE], TILE_SOLID, SIDE / 2);
    cells[row][column] = tile;
    assert_true(world_load_terrain(world, (TerrainLayout){ SIDE, SIDE, TILE, cells[0], { 168, FLOOR - 10 } }));
    run_ticks(world, 1);
    return world;
}

/* Returns the highest that the feet came. */
static float hold(World *world, Controls controls, int ticks) {
    float highest = INFINITY;
    world->player.input = (Vec2){ controls.across, controls.down ? 1 : 0 };
    world->player.wants_jump = controls.jump;
    for (int tick = 0; tick < ticks; tick++) {
        run_ticks(world, 1);
        highest = min_float(highest, footing_box(&world->player.runner.body).bottom);
    }
    return highest;
}

static float feet_of(const World *world) {
    return footing_box(&world->player.runner.body).bottom;
}

TEST(a_jump_is_higher_the_longer_it_is_held) {
    float last = 0;
    for (int ticks = 1; ticks <= 22; ticks += 3) {
        World *world = new_cliff(0, 0, 0);
        float highest = hold(world, JUMP, ticks);
        float height = FLOOR - min_float(highest, hold(world, (Controls){ 0 }, 40));
        assert_that(height > last, "held for %d ticks it reaches %f, after %f", ticks, height, last);
        assert_that(ticks > 1 || height < 24, "a tap reaches %f", height);
        last = height;
    }
    assert_near(last, 56, 0.5);
}

TEST(a_jump_works_for_a_moment_after_leaving_a_ledge_and_no_longer) {
    for (int late = 0; late < 10; late++) {
        World *world = new_cliff(0, 0, 0);
        while (world->player.runner.body.ground)
            hold(world, RIGHT, 1);
        hold(world, RIGHT, late);
        hold(world, JUMP, 1);
        assert_int_equal(world->player.runner.has_jumped, late < 6);
    }
}

TEST(a_press_just_before_landing_is_kept_and_an_earlier_one_is_not) {
    for (int early = 1; early < 12; early++) {
        World *world = new_cliff(0, 0, 0);
        hold(world, JUMP, 25);
        Runner ahead = world->player.runner;
        int ticks_left = 0;
        for (; !ahead.body.ground; ticks_left++)
            runner_step(world, &ahead, (Controls){ 0 }, 0);
        hold(world, (Controls){ 0 }, ticks_left - early);
        hold(world, JUMP, early + 1);
        assert_int_equal(world->player.runner.has_jumped, early <= 7);
    }
}

TEST(a_one_way_tile_is_passed_from_below_stood_on_and_dropped_through) {
    World *world = new_cliff(10, 27, TILE_ONE_WAY);
    hold(world, JUMP, 60);
    assert_near(feet_of(world), FLOOR - 48, 0);
    hold(world, (Controls){ 0 }, 1);
    hold(world, (Controls){ .jump = true, .down = true }, 60);
    assert_near(feet_of(world), FLOOR, 0);
}

TEST(a_head_that_only_clips_a_corner_slips_round_it) {
    for (int overlap = 1; overlap <= 6; overlap++) {
        World *world = new_cliff(11, 27, TILE_SOLID);
        world_place_player(world, (Vec2){ (float)(11 * TILE - 5 + overlap), FLOOR - 10 });
        hold(world, (Controls){ 0 }, 1);
        assert_near(FLOOR - hold(world, JUMP, 30), overlap <= 4 ? 56 : 12, 0.5);
    }
}

TEST(running_along_a_floor_or_falling_along_a_wall_never_snags) {
    World *world = new_side_world();
    static uint8_t cells[SIDE][TERRAIN_SIDE_LIMIT];
    memset(cells[SIDE - 1], TILE_SOLID, TERRAIN_SIDE_LIMIT);
    world_set_gravity(world, world->gravity, (Vec2){ 9.3f, 19.7f });
    assert_true(world_load_terrain(world, (TerrainLayout){ TERRAIN_SIDE_LIMIT, SIDE, 64, cells[0], { 0, 20 } }));

    Footing *body = &world->player.runner.body;
    for (float speed = 0; !body->ground; speed = body->velocity.y) {
        hold(world, (Controls){ .across = -1 }, 1);
        assert_true(body->ground || body->velocity.y >= speed);
    }
    while (body->position.x < world->terrain.size.x - 30) {
        body->velocity = (Vec2){ 13.37f, 0.22f };
        footing_move(world, body, 0);
        assert_true(body->ground == GROUND_TILE && body->velocity.x > 0);
    }
}

TEST(a_rider_keeps_their_place_on_a_platform_whichever_way_it_goes) {
    Random random = { 5 };
    for (int trial = 0; trial < 40; trial++) {
        World *world = new_cliff(0, 0, 0);
        Platform lift = { { 400, 200, 448, 208 }, random_near(&random, (Vec2){ 0 }, 150), .period = 120 };
        platforms_set(&world->platforms, 3, lift);
        Box start = platform_box(&lift, world->tick);
        world_place_player(world, (Vec2){ start.left + 24, start.top - 10.1f });
        while (!world->player.runner.body.ground)
            hold(world, (Controls){ 0 }, 1);

        float offset = world->player.position.x - platform_box(&lift, world->tick).left;
        for (int tick = 0; tick < 240; tick++) {
            hold(world, (Controls){ 0 }, 1);
            assert_near(feet_of(world), platform_box(&lift, world->tick).top, 0.001);
            assert_near(world->player.position.x - platform_box(&lift, world->tick).left, offset, 0.001);
        }
    }
}

/* Slow and obvious: every solid cell and block, one by one. */
static bool touches_solid(const World *world, Box box) {
    box = box_grown(box, -3 * FOOTING_SKIN);
    float size = world->terrain.tile_size;
    for (int row = -1; row < SIDE; row++) {
        bool is_in_row = box.top < (float)(row + 1) * size && box.bottom > (float)row * size;
        for (int column = -1; column <= SIDE && is_in_row; column++) {
            Box cell = box_moved((Box){ 0, 0, size, size }, (Vec2){ (float)column * size, (float)row * size });
            if (terrain_tile(&world->terrain, column, row) & TILE_SOLID && box_overlaps(cell, box))
                return true;
        }
    }
    for (int i = 0; i < world->platforms.count; i++) {
        if (world->platforms.items[i].is_solid && box_overlaps(world->platforms.items[i].home, box))
            return true;
    }
    return false;
}

/* Scattered tiles, blocks and lifts, with a floor, and a wall one tile thick that parts the left from the right. */
static World *new_cave(Random *random, int tile_size) {
    World *world = new_side_world();
    uint8_t cells[SIDE][SIDE] = { 0 };
    for (int i = 0; i < SIDE * SIDE / 10; i++)
        cells[random_int(random, 5, SIDE - 1)][random_int(random, 0, SIDE - 1)] = i % 3 ? TILE_SOLID : TILE_ONE_WAY;
    for (int i = 0; i < SIDE; i++)
        cells[i][SIDE / 2] = cells[SIDE - 1][i] = TILE_SOLID;

    float side = (float)(SIDE * tile_size);
    for (int i = 0; i < 12; i++) {
        Vec2 corner = { random_between(random, 0, side), random_between(random, side / 4, side) };
        Box home = box_moved((Box){ 0, 0, random_between(random, 1, 60), random_between(random, 1, 9) }, corner);
        Vec2 travel = random_near(random, (Vec2){ 0 }, 200);
        platforms_set(&world->platforms, i, (Platform){ home, travel, (uint32_t)random_int(random, 2, 200), 0, i % 2 });
    }
    assert_true(world_load_terrain(world, (TerrainLayout){ SIDE, SIDE, tile_size, cells[0], { side / 4, 12 } }));
    return world;
}

static void check_body(const World *world, const Footing *body, int trial) {
    Box box = footing_box(body);
    bool is_on_its_side = box.right < world->terrain.size.x / 2 + 1 && box.bottom < world->terrain.size.y;
    assert_that(is_on_its_side, "in trial %d a body has passed a wall, to %f, %f", trial, box.left, box.top);
    assert_that(!touches_solid(world, box), "in trial %d a body is in a solid at %f, %f", trial, box.left, box.top);
}

TEST(no_body_of_any_size_enters_or_passes_a_solid_at_any_speed) {
    static const float SPEEDS[] = { 0.01f, 3, 40, 2000 };
    Random random = { 1 };
    for (int trial = 0; trial < 120; trial++) {
        World *world = new_cave(&random, random_int(&random, 8, 64));
        Footing body = { { 40, 16 }, { random_between(&random, 1, 15), random_between(&random, 1, 15) } };
        for (uint32_t tick = 0; tick < 500; tick++) {
            if (random_int(&random, 0, 3) == 0)
                body.velocity = random_near(&random, (Vec2){ 0 }, SPEEDS[random_int(&random, 0, 3)]);
            body.drops = random_int(&random, 0, 9) == 0;
            footing_fall(world, &body, 1);
            footing_move(world, &body, tick);
            check_body(world, &body, trial);
        }
        clean_up(NULL);
    }
}

TEST(neither_the_player_nor_knocked_and_leaping_enemies_enter_a_solid) {
    Random random = { 2 };
    for (int trial = 0; trial < 20; trial++) {
        World *world = new_cave(&random, TILE);
        world->player.speed = random_between(&random, 1, 16);
        for (uint32_t i = 0; i < 12; i++) {
            EnemyKind kind = { .health = 1, .speed = (float)i, .radius = (float)(2 + i), .knockback = 1 };
            kind.movement = i % MOVE_STILL;
            kind.jump_height = 40;
            spawn(world, add_kind(world, kind), (Vec2){ (float)(30 + 20 * i), 20 });
        }
        for (int tick = 0; tick < 400; tick++) {
            uint32_t victim = (uint32_t)random_int(&random, 0, 11);
            damage_enemy_toward(world, victim, &(Hit){ .knockback = 300 }, vec2_from_angle((float)tick * 47));
            if (tick % 20 == 0)
                walkers_leap(world, victim, 200, random_between(&random, -900, 900));
            int direction = tick / 30 % 3 - 1;
            hold(world, (Controls){ (float)direction, random_int(&random, 0, 5) > 0, tick % 50 == 0 }, 1);

            check_body(world, &world->player.runner.body, trial);
            for (uint32_t slot = 0; slot < 12; slot++)
                check_body(world, &world->enemies.walkers[slot].body, trial);
        }
        clean_up(NULL);
    }
}

TOPIC(FOOTING_TESTS, cmocka_unit_test(a_jump_is_higher_the_longer_it_is_held),
      cmocka_unit_test(a_jump_works_for_a_moment_after_leaving_a_ledge_and_no_longer),
      cmocka_unit_test(a_press_just_before_landing_is_kept_and_an_earlier_one_is_not),
      cmocka_unit_test(a_one_way_tile_is_passed_from_below_stood_on_and_dropped_through),
      cmocka_unit_test(a_head_that_only_clips_a_corner_slips_round_it),
      cmocka_unit_test(running_along_a_floor_or_falling_along_a_wall_never_snags),
      cmocka_unit_test(a_rider_keeps_their_place_on_a_platform_whichever_way_it_goes),
      cmocka_unit_test(no_body_of_any_size_enters_or_passes_a_solid_at_any_speed),
      cmocka_unit_test(neither_the_player_nor_knocked_and_leaping_enemies_enter_a_solid));
