/* Which enemies a shot hits, and what a hit does. */
#include "support.h"

static const Hit ONE_DAMAGE = { .damage = 1 };

TEST(shots_of_any_speed_hit_each_enemy_on_their_way_once) {
    enum {
        POSTS = 300,
        SHOTS = 30,
        TICKS = 6,
    };
    World *world = new_world((WorldDesc){ 0 });
    Random random = { 1 };
    Handle posts[POSTS];
    for (int i = 0; i < POSTS; i++) {
        Vec2 place = random_near(&random, MIDDLE, i % 2 ? 300 : 30);
        posts[i] = spawn_post(world, place, random_between(&random, 1, i % 10 ? 6 : 30), 1000);
    }

    int expected[POSTS] = { 0 };
    int total = 0;
    for (int shot = 0; shot < SHOTS; shot++) {
        ShotRules rules = { .radius = 1.5f, .lifetime = TICKS, .pierce = FOREVER, .hit = ONE_DAMAGE };
        rules.speed = random_between(&random, 1, 200);
        Vec2 from = random_near(&random, MIDDLE, 60);
        const Flight *flight = flight_of(world, fire(world, rules, from, random_between(&random, 0, 360)));
        Vec2 to = vec2_add(from, vec2_scale(flight->direction, rules.speed * TICKS));
        for (int i = 0; i < POSTS; i++) {
            float radius = world->enemies.bodies.radius[index_of(world, posts[i])];
            expected[i] += distance_to_segment(place_of(world, posts[i]), from, to) < radius + rules.radius;
        }
    }

    run_ticks(world, TICKS + 1);
    for (int i = 0; i < POSTS; i++) {
        assert_near(1000 - health_of(world, posts[i]), expected[i], 0);
        total += expected[i];
    }
    assert_true(total > 200);
    assert_near(world->sources[0].damage, total, 0);
}

TEST(every_enemy_in_a_clump_is_hit) {
    World *world = new_world((WorldDesc){ 0 });
    uint32_t kind = add_kind(world, (EnemyKind){ .health = 1, .knockback = 1 });
    for (int i = 0; i < 500; i++)
        spawn(world, kind, from_middle(50, 0));
    fire(world, (ShotRules){ .radius = 4, .pierce = FOREVER, .hit = ONE_DAMAGE }, from_middle(50, 0), 0);
    run_ticks(world, 1);
    assert_int_equal(count_events(world, EVENT_KILL), 500);
    assert_int_equal(world->enemies.alive, 0);
}

TEST(pierce_takes_the_nearest_first) {
    for (uint32_t pierce = 0; pierce < 7; pierce++) {
        World *world = new_world((WorldDesc){ 0 });
        Handle posts[8];
        for (uint32_t i = 0; i < COUNT_OF(posts); i++)
            posts[i] = spawn_post(world, from_middle(-20 - 15 * (float)i, 0), i == 1 ? 8 : 3, 10);
        Handle shot = fire(world, (ShotRules){ .speed = 190, .pierce = pierce, .hit = ONE_DAMAGE }, MIDDLE, 180);
        run_ticks(world, 1);
        for (uint32_t i = 0; i < COUNT_OF(posts); i++)
            assert_near(health_of(world, posts[i]), i <= pierce ? 9 : 10, 0);
        assert_false(is_flying(world, shot));
    }
}

TEST(a_shot_hits_after_its_delay_and_again_after_each_rehit_delay) {
    World *world = new_world((WorldDesc){ 0 });
    Handle post = spawn_post(world, MIDDLE, 5, 100);
    ShotRules aura = { .radius = 20, .delay = 3, .pierce = FOREVER, .rehit_ticks = 10, .hit = ONE_DAMAGE };
    aura.reports_hits = true;
    fire(world, aura, MIDDLE, 0);
    for (int tick = 0; tick < 50; tick++) {
        run_ticks(world, 1);
        assert_int_equal(count_events(world, EVENT_HIT), tick % 10 == 3);
    }
    assert_near(health_of(world, post), 95, 0);
}

TEST(arcs_and_beams_hit_only_where_they_point) {
    for (uint32_t form = FORM_ARC; form <= FORM_LINE; form++) {
        World *world = new_world((WorldDesc){ 0 });
        Handle below = spawn_post(world, from_middle(0, 30), 2, 10);
        Handle beside = spawn_post(world, from_middle(30, 0), 2, 10);
        ShotRules rules = { .form = form, .length = 40, .degrees = 90, .pierce = FOREVER, .hit = ONE_DAMAGE };
        rules.radius = form == FORM_ARC ? 40 : 2;
        fire(world, rules, MIDDLE, 90);
        run_ticks(world, 1);
        assert_near(health_of(world, below), 9, 0);
        assert_near(health_of(world, beside), 10, 0);
    }
}

TEST(knockback_carries_an_enemy_its_share_of_the_stated_distance) {
    for (int halves = 0; halves <= 2; halves++) {
        World *world = new_world((WorldDesc){ 0 });
        uint32_t kind = add_kind(world, (EnemyKind){ .knockback = (float)halves / 2 });
        Handle enemy = spawn(world, kind, from_middle(50, 0));
        fire(world, (ShotRules){ .speed = 10, .hit = { .knockback = 30 } }, from_middle(50, -20), 90);
        run_ticks(world, 60);
        assert_near(distance_between(place_of(world, enemy), from_middle(50, 15 * (float)halves)), 0, 0.3);
    }
}

TEST(criticals_come_at_their_chance_whatever_other_sources_do) {
    World *alone = new_world((WorldDesc){ 0 });
    World *shared = new_world((WorldDesc){ 0 });
    Hit hit = { .damage = 1, .source = world_add_source(alone, "gears"), .critical_chance = 0.25f };
    hit.critical_factor = 3;
    Hit other = hit;
    assert_int_equal(world_add_source(shared, "gears"), hit.source);
    other.source = world_add_source(shared, "broom");
    spawn_post(alone, MIDDLE, 5, 1e6f);
    spawn_post(shared, MIDDLE, 5, 1e6f);

    int criticals = 0;
    for (int i = 0; i < 4000; i++) {
        float damage = damage_enemy(alone, 0, &hit);
        damage_enemy(shared, 0, &other);
        assert_near(damage_enemy(shared, 0, &hit), damage, 0);
        assert_true(damage == 1 || damage == 3);
        criticals += damage == 3;
    }
    assert_near(criticals, 1000, 100);
}

TEST(damage_is_credited_to_its_source_without_overkill) {
    World *world = new_world((WorldDesc){ 0 });
    uint32_t first = world_add_source(world, "first");
    uint32_t second = world_add_source(world, "second");
    Handle post = spawn_post(world, from_middle(50, 0), 5, 10);
    fire(world, (ShotRules){ .hit = { 3, first } }, from_middle(50, 0), 0);
    fire(world, (ShotRules){ .hit = { 500, second } }, from_middle(50, 0), 0);
    Handle late = fire(world, (ShotRules){ .hit = { 500, first } }, from_middle(50, 0), 0);
    run_ticks(world, 1);

    assert_near(world->sources[first].damage, 3, 0);
    assert_near(world->sources[second].damage, 7, 0);
    assert_int_equal(world->sources[first].kills, 0);
    assert_int_equal(world->sources[second].kills, 1);
    assert_int_equal(world->events.count, 1);
    assert_int_equal(world->events.items[0].subject, post);
    assert_int_equal(world->events.items[0].source, second);
    assert_true(is_flying(world, late));
}

TEST(a_status_slows_and_weakens_until_it_ends) {
    World *world = new_world((WorldDesc){ 0 });
    world->status_kinds[1].effect = (StatusEffect){ .speed = 0.25f, .damage_dealt = 1, .damage_taken = 2 };
    Handle enemy = spawn(world, add_kind(world, (EnemyKind){ .speed = 1, .knockback = 1 }), from_middle(200, 0));
    damage_enemy(world, 0, &(Hit){ .status = 1, .status_ticks = 20 });
    assert_near(damage_enemy(world, 0, &ONE_DAMAGE), 2, 0);

    run_ticks(world, 30);
    assert_near(place_of(world, enemy).x, MIDDLE.x + 200 - 20 * 0.25 - 10, 0.1);
    assert_near(damage_enemy(world, 0, &ONE_DAMAGE), 1, 0);
}

TEST(a_status_pulses_its_greater_power_until_its_later_end) {
    World *world = new_world((WorldDesc){ 0 });
    world->status_kinds[0] = (StatusKind){ .effect = { 1, 1, 1 }, .pulse_ticks = 10 };
    uint32_t source = world_add_source(world, "candle");
    Handle post = spawn_post(world, from_middle(50, 0), 5, 100);
    damage_enemy(world, 0, &(Hit){ .source = source, .status_ticks = 50, .status_power = 1 });
    damage_enemy(world, 0, &(Hit){ .source = source, .status_ticks = 20, .status_power = 4 });
    run_ticks(world, 100);
    assert_near(health_of(world, post), 80, 0);
    assert_near(world->sources[source].damage, 20, 0);
}

TEST(a_fifth_status_replaces_the_one_that_would_end_first) {
    static const uint32_t ENDS[] = { 50, 40, 10, 30, 20 };
    World *world = new_world((WorldDesc){ 0 });
    spawn_post(world, MIDDLE, 5, 100);
    for (uint32_t kind = 0; kind < COUNT_OF(ENDS); kind++) {
        world->status_kinds[kind].effect = (StatusEffect){ 1, 1, (float)kind + 2 };
        statuses_apply(world, 0, (Status){ .kind = kind, .until = ENDS[kind] });
    }
    assert_near(statuses_effect(world, 0).damage_taken, 2 * 3 * 5 * 6, 0);
}

TEST(the_player_is_told_of_the_worst_harm_of_a_tick_unless_safe) {
    World *world = new_world((WorldDesc){ 0 });
    spawn(world, add_kind(world, (EnemyKind){ .touch_damage = 4 }), MIDDLE);
    world->player.safe_until = 1;
    ShotRules bullet = { .target = TARGET_PLAYER, .speed = 150, .hit.damage = 9 };
    fire(world, bullet, from_middle(-220, 0), 0);

    run_ticks(world, 1);
    assert_int_equal(world->events.count, 0);
    run_ticks(world, 1);
    assert_int_equal(count_events(world, EVENT_PLAYER_HURT), 1);
    assert_near(world->events.items[0].amount, 9, 0);
    run_ticks(world, 1);
    assert_near(world->events.items[0].amount, 4, 0);
}

TOPIC(HITS_TESTS, cmocka_unit_test(shots_of_any_speed_hit_each_enemy_on_their_way_once),
      cmocka_unit_test(every_enemy_in_a_clump_is_hit), cmocka_unit_test(pierce_takes_the_nearest_first),
      cmocka_unit_test(a_shot_hits_after_its_delay_and_again_after_each_rehit_delay),
      cmocka_unit_test(arcs_and_beams_hit_only_where_they_point),
      cmocka_unit_test(knockback_carries_an_enemy_its_share_of_the_stated_distance),
      cmocka_unit_test(criticals_come_at_their_chance_whatever_other_sources_do),
      cmocka_unit_test(damage_is_credited_to_its_source_without_overkill),
      cmocka_unit_test(a_status_slows_and_weakens_until_it_ends),
      cmocka_unit_test(a_status_pulses_its_greater_power_until_its_later_end),
      cmocka_unit_test(a_fifth_status_replaces_the_one_that_would_end_first),
      cmocka_unit_test(the_player_is_told_of_the_worst_harm_of_a_tick_unless_safe));
