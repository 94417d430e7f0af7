/* Each way in which a shot moves. */
#include "support.h"

#define assert_at(world, shot, place) assert_near(distance_between(flight_of(world, shot)->position, place), 0, 0.02)

/* Ground of 16-pixel tiles with a wall from x = 320 to 336. */
static World *new_walled_world(void) {
    uint8_t solid[40][40] = { 0 };
    for (int row = 0; row < 40; row++)
        solid[row][20] = 1;
    World *world = new_world((WorldDesc){ 0 });
    assert_true(world_load_terrain(world, (TerrainLayout){ 40, 40, 16, (const uint8_t *)solid, { 250, 320 } }));
    return world;
}

TEST(a_straight_shot_keeps_its_way_and_ends_with_its_lifetime) {
    World *world = new_world((WorldDesc){ 0 });
    Handle shot = fire(world, (ShotRules){ .speed = 2, .lifetime = 11, .reports_end = true }, MIDDLE, 30);
    run_ticks(world, 10);
    assert_at(world, shot, from_middle(10 * sqrtf(3), 10));
    run_ticks(world, 1);
    assert_false(is_flying(world, shot));
    assert_int_equal(count_events(world, EVENT_EXPIRE), 1);
}

TEST(a_shot_speeds_up_or_slows_to_a_stop) {
    World *world = new_world((WorldDesc){ 0 });
    Handle rocket = fire(world, (ShotRules){ .acceleration = 1 }, MIDDLE, 0);
    Handle mine = fire(world, (ShotRules){ .speed = 4, .acceleration = -1 }, MIDDLE, 0);
    run_ticks(world, 10);
    assert_at(world, rocket, from_middle(55, 0));
    assert_at(world, mine, from_middle(3 + 2 + 1, 0));
}

TEST(a_falling_shot_follows_a_parabola) {
    World *world = new_world((WorldDesc){ 0 });
    Handle shot = fire(world, (ShotRules){ .speed = 3, .gravity = 0.5f }, MIDDLE, 0);
    run_ticks(world, 10);
    assert_at(world, shot, from_middle(30, 0.5f * 55));
}

TEST(a_shot_that_falls_for_ever_reaches_a_top_speed) {
    World *world = new_world((WorldDesc){ 0 });
    Handle shot = fire(world, (ShotRules){ .gravity = 25, .walls = WALLS_STOP }, (Vec2){ -10, 0 }, 90);
    run_ticks(world, 100);
    Vec2 before = flight_of(world, shot)->position;
    run_ticks(world, 1);
    assert_near(distance_between(flight_of(world, shot)->position, before), 200, 0.1);
}

TEST(a_homing_shot_turns_no_faster_than_it_may_and_finds_another_enemy_after_a_kill) {
    World *world = new_world((WorldDesc){ 0 });
    spawn_post(world, from_middle(-60, -10), 5, 1);
    spawn_post(world, from_middle(0, 120), 5, 1);
    ShotRules rules = { .motion = MOTION_HOME, .speed = 2, .turn = 8, .pierce = 1, .hit.damage = 1 };
    Handle shot = fire(world, rules, MIDDLE, 0);
    run_ticks(world, 5);
    assert_near(vec2_angle(flight_of(world, shot)->direction), -40, 0.01);
    run_ticks(world, 200);
    assert_int_equal(world->enemies.alive, 0);
}

TEST(a_returning_shot_comes_back_to_a_player_who_has_moved) {
    World *world = new_world((WorldDesc){ 0 });
    ShotRules rules = { .motion = MOTION_RETURN, .speed = 5, .acceleration = -0.25f, .reports_end = true };
    Handle shot = fire(world, rules, MIDDLE, 0);
    run_ticks(world, 20);
    assert_at(world, shot, from_middle(47.5f, 0));

    world_place_player(world, from_middle(0, 90));
    for (int tick = 0; tick < 100 && is_flying(world, shot); tick++)
        run_ticks(world, 1);
    assert_int_equal(count_events(world, EVENT_EXPIRE), 1);
    assert_near(distance_between(world->events.items[0].position, world->player.position), 0, 8);
}

TEST(an_orbiting_shot_circles_the_moving_player) {
    World *world = new_world((WorldDesc){ 0 });
    world->player.speed = 1;
    world->player.input = (Vec2){ 1, 0 };
    Handle shot = fire(world, (ShotRules){ .motion = MOTION_ORBIT, .distance = 30, .turn = 9 }, (Vec2){ 0, 0 }, 0);
    assert_at(world, shot, from_middle(30, 0));
    run_ticks(world, 10);
    assert_at(world, shot, from_middle(10, 30));
}

TEST(an_attached_shot_rides_on_its_enemy_and_ends_with_it) {
    World *world = new_world((WorldDesc){ 0 });
    Handle enemy = spawn(world, add_kind(world, (EnemyKind){ .speed = 1 }), from_middle(100, 0));
    ShotDesc desc = { .rules = { .motion = MOTION_ATTACHED, .target = TARGET_NOTHING, .lifetime = FOREVER } };
    desc.rules.distance = 7;
    Handle shot = shots_fire(world, &desc, (Flight){ .direction = { 0, 1 }, .anchor = enemy });
    run_ticks(world, 10);
    assert_at(world, shot, from_middle(90, 7));

    enemies_remove(world, index_of(world, enemy));
    run_ticks(world, 1);
    assert_false(is_flying(world, shot));
}

TEST(a_wall_stops_a_shot_of_any_speed_and_shields_what_is_behind) {
    World *world = new_walled_world();
    Handle hidden = spawn_post(world, (Vec2){ 345, 320 }, 5, 10);
    for (int speed = 3; speed <= 200; speed++)
        fire(world, (ShotRules){ .speed = (float)speed, .walls = WALLS_STOP, .hit.damage = 1 }, (Vec2){ 250, 320 }, 0);
    run_ticks(world, 30);
    assert_int_equal(world->shots.count, 0);
    assert_near(health_of(world, hidden), 10, 0);
}

TEST(a_shot_bounces_off_walls_and_the_screens_edge_as_often_as_it_may) {
    World *world = new_walled_world();
    Handle shot = fire(world, (ShotRules){ .speed = 4, .walls = WALLS_BOUNCE, .bounces = 2 }, (Vec2){ 300, 320 }, 45);
    run_ticks(world, 15);
    assert_near(vec2_angle(flight_of(world, shot)->direction), 135, 0.01);
    run_ticks(world, 30);
    assert_near(vec2_angle(flight_of(world, shot)->direction), -135, 0.01);
    run_ticks(world, 70);
    assert_false(is_flying(world, shot));
}

TOPIC(SHOT_MOTION_TESTS, cmocka_unit_test(a_straight_shot_keeps_its_way_and_ends_with_its_lifetime),
      cmocka_unit_test(a_shot_speeds_up_or_slows_to_a_stop), cmocka_unit_test(a_falling_shot_follows_a_parabola),
      cmocka_unit_test(a_shot_that_falls_for_ever_reaches_a_top_speed),
      cmocka_unit_test(a_homing_shot_turns_no_faster_than_it_may_and_finds_another_enemy_after_a_kill),
      cmocka_unit_test(a_returning_shot_comes_back_to_a_player_who_has_moved),
      cmocka_unit_test(an_orbiting_shot_circles_the_moving_player),
      cmocka_unit_test(an_attached_shot_rides_on_its_enemy_and_ends_with_it),
      cmocka_unit_test(a_wall_stops_a_shot_of_any_speed_and_shields_what_is_behind),
      cmocka_unit_test(a_shot_bounces_off_walls_and_the_screens_edge_as_often_as_it_may));
