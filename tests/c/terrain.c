/* Walls, the flow field, and where enemies enter. */
#include "sim/spawning.h"
#include "support.h"

static const int TILE_SIZES[] = { 8, 16, 32 };

/* Open ground with a closed room, whose walls are one tile thick, from tile 10 to tile 20 each way. */
static World *new_room(int tile_size, Vec2 start_tile) {
    static uint8_t solid[100][100];
    for (int i = 10; i <= 20; i++)
        solid[10][i] = solid[20][i] = solid[i][10] = solid[i][20] = 1;
    World *world = new_world((WorldDesc){ 0 });
    TerrainLayout layout = { 100, 100, tile_size, (const uint8_t *)solid, vec2_scale(start_tile, (float)tile_size) };
    assert_true(world_load_terrain(world, layout));
    return world;
}

static bool is_in_room(const World *world, Vec2 place) {
    return box_contains((Box){ 11, 11, 20, 20 }, vec2_scale(place, 1 / world->terrain.tile_size));
}

TEST(no_body_ever_stands_in_a_wall) {
    World *world = new_battle(3);
    const Enemies *enemies = &world->enemies;
    for (int tick = 0; tick < 500; tick++) {
        run_battle(world, 1);
        assert_true(terrain_is_reachable(&world->terrain, world->player.position));
        for (uint32_t index = 0; index < enemies->count; index++) {
            Vec2 place = enemies_position(enemies, index);
            assert_that(enemies->bodies.flags[index] & BODY_GHOST || terrain_is_reachable(&world->terrain, place),
                        "at tick %d a body is at %g, %g", tick, place.x, place.y);
        }
    }
}

TEST(no_speed_crush_or_knock_takes_a_body_through_a_wall) {
    static const float SPEEDS[] = { 0.5f, 2, 4, 7, 13, 29, 50 };
    for (size_t size = 0; size < COUNT_OF(TILE_SIZES); size++) {
        World *world = new_room(TILE_SIZES[size], (Vec2){ 60, 30 });
        Random random = { size };
        for (uint32_t i = 0; i < 7 * COUNT_OF(SPEEDS); i++) {
            EnemyKind kind = { .speed = SPEEDS[i / 7], .movement = i % 7, .knockback = 1, .range = 1e4f };
            kind.dash_speed = 50;
            uint32_t number = add_kind(world, kind);
            for (int copy = 0; copy < 4; copy++)
                spawn(world, number, vec2_scale(random_near(&random, (Vec2){ 15, 15 }, 3), (float)TILE_SIZES[size]));
        }

        for (int tick = 0; tick < 200; tick++) {
            uint32_t victim = (uint32_t)random_int(&random, 0, (int)world->enemies.count - 1);
            damage_enemy_toward(world, victim, &(Hit){ .knockback = 1000 }, vec2_from_angle((float)tick * 37));
            run_ticks(world, 1);
            for (uint32_t index = 0; index < world->enemies.count; index++)
                assert_true(is_in_room(world, enemies_position(&world->enemies, index)));
        }
    }
}

TEST(a_ghost_passes_through_walls) {
    World *world = new_room(16, (Vec2){ 15, 15 });
    Handle ghost = spawn(world, add_kind(world, (EnemyKind){ .speed = 1, .ghost = true }), (Vec2){ 400, 240 });
    run_ticks(world, 200);
    assert_near(distance_between(place_of(world, ghost), world->player.position), 0, 8);
}

TEST(the_player_slides_along_a_wall) {
    World *world = new_room(16, (Vec2){ 19.5f, 12 });
    world->player.speed = sqrtf(2);
    world->player.input = (Vec2){ 1, 1 };
    run_ticks(world, 100);
    assert_near(distance_between(world->player.position, (Vec2){ 320 - 5, 12 * 16 + 100 }), 0, 0.05);
}

TEST(the_flow_field_leads_round_obstacles_to_the_player) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        World *world = new_world((WorldDesc){ .enemies = 8 });
        Random random = { seed };
        int tile_size = TILE_SIZES[seed % COUNT_OF(TILE_SIZES)];
        build_ruins(world, &random, tile_size);
        world->player.radius = seed % 2 ? 5 : 12;
        uint32_t kind = add_kind(world, (EnemyKind){ .speed = 2, .radius = seed % 4 ? 5 : 20, .knockback = 1 });

        for (int walker = 0; walker < 20; walker++) {
            Vec2 start = random_ground(world, &random);
            while (distance_between(start, world->player.position) > 14 * tile_size)
                start = random_ground(world, &random);
            Handle enemy = spawn(world, kind, start);
            int ticks = 0;
            while (distance_between(place_of(world, enemy), world->player.position) > world->player.radius + 3) {
                assert_that(++ticks < 40 * tile_size, "seed %d: a walker from %g, %g is stuck at %g, %g", (int)seed,
                            start.x, start.y, place_of(world, enemy).x, place_of(world, enemy).y);
                run_ticks(world, 1);
            }
            enemies_remove(world, index_of(world, enemy));
        }
    }
}

TEST(spawn_places_are_off_screen_and_reachable) {
    World *world = new_room(16, (Vec2){ 30, 30 });
    Random random = { 1 };
    for (int i = 0; i < 3000; i++) {
        Vec2 player = random_near(&random, (Vec2){ 300, 300 }, 300);
        world_place_player(world, i % 10 ? player : (Vec2){ 1590, 1590 });
        float radius = random_between(&random, 1, 30);
        Vec2 place;
        assert_true(spawning_find_place(world, &random, (Side)(i % 5), radius, &place));
        assert_false(box_contains(box_grown(world->view, radius), place));
        assert_true(box_contains((Box){ 0, 0, 1600, 1600 }, place));
        assert_false(box_contains(box_grown((Box){ 160, 160, 336, 336 }, -0.001f), place));
    }
}

TEST(a_spawn_keeps_to_its_side_and_is_refused_when_there_is_no_ground) {
    World *open = new_world((WorldDesc){ 0 });
    Random random = { 1 };
    Vec2 place;
    assert_true(spawning_find_place(open, &random, SIDE_LEFT, 5, &place));
    assert_true(place.x < open->view.left);
    assert_true(spawning_find_place(open, &random, SIDE_BOTTOM, 5, &place));
    assert_true(place.y > open->view.bottom);
    assert_false(spawning_find_place(new_room(8, (Vec2){ 15, 15 }), &random, SIDE_ANY, 5, &place));
}

TEST(stragglers_come_back_ahead_of_the_player_unless_they_stay) {
    World *world = new_world((WorldDesc){ 0 });
    world->straggler_margin = 64;
    uint32_t kind = add_kind(world, (EnemyKind){ 0 });
    Handle stragglers[40];
    for (size_t i = 0; i < COUNT_OF(stragglers); i++)
        stragglers[i] = spawn(world, kind, from_middle(-900, (float)i));
    Handle stayer = spawn(world, add_kind(world, (EnemyKind){ .stays = true }), from_middle(-900, 0));

    run_ticks(world, 16);
    for (size_t i = 0; i < COUNT_OF(stragglers); i++)
        assert_in_range(place_of(world, stragglers[i]).x, world->view.right + 5, world->view.right + 64);
    assert_near(place_of(world, stayer).x, MIDDLE.x - 900, 0);
}

TOPIC(TERRAIN_TESTS, cmocka_unit_test(no_body_ever_stands_in_a_wall),
      cmocka_unit_test(no_speed_crush_or_knock_takes_a_body_through_a_wall),
      cmocka_unit_test(a_ghost_passes_through_walls), cmocka_unit_test(the_player_slides_along_a_wall),
      cmocka_unit_test(the_flow_field_leads_round_obstacles_to_the_player),
      cmocka_unit_test(spawn_places_are_off_screen_and_reachable),
      cmocka_unit_test(a_spawn_keeps_to_its_side_and_is_refused_when_there_is_no_ground),
      cmocka_unit_test(stragglers_come_back_ahead_of_the_player_unless_they_stay));
