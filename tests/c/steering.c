/* Each way in which an enemy moves, and how a crowd behaves. */
#include "support.h"

static Handle spawn_mover(World *world, Movement movement, Vec2 position) {
    EnemyKind kind = { .speed = 1, .knockback = 1, .movement = movement, .range = 60, .dash_speed = 6 };
    kind.dash_ticks[DASH_WIND_UP] = 20;
    kind.dash_ticks[DASH_RUSH] = 10;
    kind.dash_ticks[DASH_REST] = 30;
    return spawn(world, add_kind(world, kind), position);
}

static double mean_spacing(const World *world) {
    const Enemies *enemies = &world->enemies;
    double sum = 0;
    for (uint32_t a = 0; a < enemies->count; a++) {
        double least = INFINITY;
        for (uint32_t b = 0; b < enemies->count; b++) {
            if (a != b)
                least = fmin(least, distance_between(enemies_position(enemies, a), enemies_position(enemies, b)));
        }
        sum += least;
    }
    return sum / enemies->count;
}

TEST(a_chaser_walks_at_its_speed_and_stops_touching_the_player) {
    World *world = new_world((WorldDesc){ 0 });
    Handle enemy = spawn_mover(world, MOVE_CHASE, from_middle(60, 80));
    run_ticks(world, 50);
    assert_near(distance_between(place_of(world, enemy), from_middle(30, 40)), 0, 0.1);
    run_ticks(world, 100);
    assert_near(distance_between(place_of(world, enemy), MIDDLE), 6.5, 1);
}

TEST(a_straight_mover_passes_the_player_and_a_still_one_stays) {
    World *world = new_world((WorldDesc){ 0 });
    Handle straight = spawn_mover(world, MOVE_STRAIGHT, from_middle(50, 0));
    Handle still = spawn_mover(world, MOVE_STILL, from_middle(0, 50));
    run_ticks(world, 120);
    assert_near(distance_between(place_of(world, straight), from_middle(-70, 0)), 0, 0.1);
    assert_near(distance_between(place_of(world, still), from_middle(0, 50)), 0, 0.1);
}

TEST(one_that_keeps_its_distance_closes_in_or_backs_off) {
    World *world = new_world((WorldDesc){ 0 });
    Handle far = spawn_mover(world, MOVE_KEEP_DISTANCE, from_middle(150, 0));
    Handle near = spawn_mover(world, MOVE_KEEP_DISTANCE, from_middle(-10, 0));
    run_ticks(world, 200);
    assert_near(distance_between(place_of(world, far), from_middle(60, 0)), 0, 0.5);
    assert_near(distance_between(place_of(world, near), from_middle(-60, 0)), 0, 0.5);
}

TEST(an_orbiter_circles_at_its_range_and_speed) {
    World *world = new_world((WorldDesc){ 0 });
    Handle enemy = spawn_mover(world, MOVE_ORBIT, from_middle(60, 0));
    run_ticks(world, (int)(M_PI * 60));
    assert_near(distance_between(place_of(world, enemy), from_middle(-60, 0)), 0, 2);
}

TEST(a_dasher_winds_up_then_rushes_at_where_the_player_was) {
    World *world = new_world((WorldDesc){ 0 });
    Handle enemy = spawn_mover(world, MOVE_DASH, from_middle(50, 0));
    run_ticks(world, 20);
    assert_near(distance_between(place_of(world, enemy), from_middle(50, 0)), 0, 0.1);
    world_place_player(world, from_middle(-10, 100));
    run_ticks(world, 10);
    assert_near(distance_between(place_of(world, enemy), from_middle(-10, 0)), 0, 0.1);
    run_ticks(world, 10);
    assert_near(distance_between(place_of(world, enemy), from_middle(-10, 10)), 0, 0.1);
}

static double spacing_on_the_march(Movement movement) {
    World *world = new_world((WorldDesc){ 0 });
    uint32_t kind = add_kind(world, (EnemyKind){ .speed = 1, .knockback = 1, .movement = movement });
    for (int i = 0; i < 6; i++)
        spawn(world, kind, from_middle(1500, 30 * (float)i));
    run_ticks(world, 200);
    assert_true(enemies_position(&world->enemies, 0).x < MIDDLE.x + 1400);
    return mean_spacing(world);
}

TEST(a_swarm_draws_together_as_it_comes) {
    assert_true(spacing_on_the_march(MOVE_SWARM) < 0.7 * spacing_on_the_march(MOVE_CHASE));
}

static double spacing_of_clump(int count, int ticks) {
    World *world = new_world((WorldDesc){ 0 });
    uint32_t kind = add_kind(world, (EnemyKind){ .radius = 5, .knockback = 1 });
    for (int i = 0; i < count; i++)
        spawn(world, kind, from_middle(100, 0));
    run_ticks(world, ticks);
    return mean_spacing(world);
}

/* Only four bodies a cell push, so a larger clump takes longer. */
TEST(a_clump_on_one_spot_spreads_out_until_no_body_overlaps_another) {
    assert_near(spacing_of_clump(30, 2 * TICKS_PER_SECOND), 10, 0.5);
    assert_near(spacing_of_clump(300, 20 * TICKS_PER_SECOND), 10, 0.5);
}

TEST(a_horde_round_the_player_stays_a_crowd) {
    World *world = new_world((WorldDesc){ 0 });
    Random random = { 1 };
    uint32_t kind = add_kind(world, (EnemyKind){ .speed = 1, .knockback = 1 });
    for (int i = 0; i < 600; i++)
        spawn(world, kind, random_near(&random, MIDDLE, 200));
    run_ticks(world, 600);
    assert_that(mean_spacing(world) > 5, "the spacing is %g", mean_spacing(world));
}

TEST(a_wide_body_clears_the_room_that_it_takes) {
    World *world = new_world((WorldDesc){ 0 });
    Handle wide = spawn_post(world, from_middle(100, 0), 30, 1);
    Handle small = spawn_mover(world, MOVE_STILL, from_middle(115, 0));
    run_ticks(world, 60);
    assert_near(distance_between(place_of(world, wide), from_middle(100, 0)), 0, 0);
    assert_near(distance_between(place_of(world, small), place_of(world, wide)), 35, 0.5);
}

TEST(a_redefined_kind_changes_the_living_and_keeps_their_share_of_health) {
    World *world = new_world((WorldDesc){ 0 });
    Handle enemy = spawn_post(world, from_middle(100, 0), 5, 100);
    damage_enemy(world, 0, &(Hit){ .damage = 75 });
    enemies_define(world, 0, &(EnemyKind){ .health = 40, .radius = 5, .speed = 2 });
    run_ticks(world, 10);
    assert_near(health_of(world, enemy), 10, 0);
    assert_near(place_of(world, enemy).x, MIDDLE.x + 80, 0.1);
}

TOPIC(STEERING_TESTS, cmocka_unit_test(a_chaser_walks_at_its_speed_and_stops_touching_the_player),
      cmocka_unit_test(a_straight_mover_passes_the_player_and_a_still_one_stays),
      cmocka_unit_test(one_that_keeps_its_distance_closes_in_or_backs_off),
      cmocka_unit_test(an_orbiter_circles_at_its_range_and_speed),
      cmocka_unit_test(a_dasher_winds_up_then_rushes_at_where_the_player_was),
      cmocka_unit_test(a_swarm_draws_together_as_it_comes),
      cmocka_unit_test(a_clump_on_one_spot_spreads_out_until_no_body_overlaps_another),
      cmocka_unit_test(a_horde_round_the_player_stays_a_crowd),
      cmocka_unit_test(a_wide_body_clears_the_room_that_it_takes),
      cmocka_unit_test(a_redefined_kind_changes_the_living_and_keeps_their_share_of_health));
