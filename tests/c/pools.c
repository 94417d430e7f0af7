/* Handles, what each pool does when it is full, and pickups. */
#include "support.h"

enum {
    GEM,
    SHARD,
    CHEST,
};

static World *new_loot_world(uint32_t capacity) {
    World *world = new_world((WorldDesc){ .pickups = capacity });
    world->pickups.kinds[GEM] = (PickupKind){ .radius = 3, .magnetic = true, .merges = true };
    world->pickups.kinds[SHARD] = world->pickups.kinds[GEM];
    world->pickups.kinds[CHEST] = (PickupKind){ .radius = 8 };
    return world;
}

static void collect_for(World *world, int ticks, double collected[3]) {
    for (int tick = 0; tick < ticks; tick++) {
        run_ticks(world, 1);
        for (uint32_t i = 0; i < world->events.count; i++)
            collected[world->events.items[i].kind] += world->events.items[i].amount;
    }
}

TEST(a_handle_is_stale_at_once_and_stays_so_when_its_slot_is_used_again) {
    World *world = new_world((WorldDesc){ .enemies = 1 });
    uint32_t kind = add_kind(world, (EnemyKind){ 0 });
    Handle handles[100];
    for (size_t i = 0; i < COUNT_OF(handles); i++) {
        handles[i] = spawn(world, kind, MIDDLE);
        for (size_t earlier = 0; earlier < i; earlier++)
            assert_int_equal(enemies_find(&world->enemies, handles[earlier]), NO_SLOT);
        enemies_remove(world, index_of(world, handles[i]));
        assert_int_equal(enemies_find(&world->enemies, handles[i]), NO_SLOT);
        run_ticks(world, 1);
    }
}

TEST(a_made_up_handle_finds_nothing) {
    World *world = new_world((WorldDesc){ .enemies = 8 });
    Handle real = spawn_post(world, MIDDLE, 5, 1);
    const Handle made_up[] = { 0, 1, 7, 8, real + 1, real + 8, real + (1ull << 32), real + (2ull << 32), UINT64_MAX };
    for (size_t i = 0; i < COUNT_OF(made_up); i++)
        assert_int_equal(enemies_find(&world->enemies, made_up[i]), NO_SLOT);
    assert_int_equal(enemies_find(&world->enemies, real), 0);
}

TEST(a_handle_follows_its_enemy_through_every_sort) {
    World *world = new_world((WorldDesc){ 0 });
    Random random = { 1 };
    uint32_t kind = add_kind(world, (EnemyKind){ .health = 1, .speed = 2, .knockback = 1 });
    Handle handles[200];
    for (size_t i = 0; i < COUNT_OF(handles); i++)
        handles[i] = enemies_spawn(world, (EnemySpawn){ kind, random_near(&random, MIDDLE, 200), (float)i + 1 });
    for (size_t gone = 0; gone < 50; gone++) {
        enemies_remove(world, index_of(world, handles[gone]));
        run_ticks(world, 1);
        for (size_t i = gone + 1; i < COUNT_OF(handles); i++)
            assert_near(health_of(world, handles[i]), (double)i + 1, 0);
    }
}

TEST(full_enemy_and_shot_pools_refuse_count_and_recover) {
    World *world = new_world((WorldDesc){ .enemies = 10, .shots = 5 });
    uint32_t kind = add_kind(world, (EnemyKind){ 0 });
    for (int i = 0; i < 13; i++) {
        assert_int_equal(spawn(world, kind, from_middle(90, 0)) != 0, i < 10);
        assert_int_equal(fire(world, (ShotRules){ .lifetime = 1 }, MIDDLE, 0) != 0, i < 5);
    }
    assert_int_equal(world->enemies.handles.refused, 3);
    assert_int_equal(world->enemies.alive, 10);
    assert_int_equal(world->shots.handles.refused, 8);

    enemies_remove(world, 0);
    run_ticks(world, 1);
    assert_int_not_equal(spawn(world, kind, MIDDLE), 0);
    assert_int_not_equal(fire(world, (ShotRules){ 0 }, MIDDLE, 0), 0);
}

TEST(with_contacts_full_a_hit_is_counted_and_never_lands_twice) {
    World *world = new_world((WorldDesc){ .shots = 1 });
    for (int i = 0; i < 100; i++)
        spawn_post(world, from_middle(50, 0), 5, 10);
    ShotRules aura = { .radius = 99, .lifetime = 5, .pierce = FOREVER, .hit.damage = 1 };
    fire(world, aura, MIDDLE, 0);
    run_ticks(world, 1);
    uint32_t landed = world->contacts.count + RECENT_CONTACTS;
    assert_in_range(landed, 1, 99);
    assert_int_equal(world->contacts.refused, 100 - landed);
    run_ticks(world, 4);
    assert_near(world->sources[0].damage, landed, 0);

    fire(world, aura, MIDDLE, 0);
    run_ticks(world, 5);
    assert_near(world->sources[0].damage, 2 * landed, 0);
}

TEST(tidying_contacts_keeps_every_one_that_still_bars_a_hit) {
    World *world = new_world((WorldDesc){ .shots = 8 });
    Random random = { 1 };
    Handle shot = fire(world, (ShotRules){ .target = TARGET_NOTHING }, MIDDLE, 0);
    Contact contacts[100];
    for (size_t i = 0; i < COUNT_OF(contacts); i++)
        contacts[i] = (Contact){ shot, spawn_post(world, from_middle(50, 0), 5, 1) };
    for (int tick = 0; tick < 300; tick++) {
        contacts_tidy(world);
        for (size_t i = 0; i < COUNT_OF(contacts); i++) {
            Contact *contact = &contacts[i];
            bool is_barred = contacts_is_barred(&world->contacts, shot, contact->enemy, world->tick);
            assert_int_equal(is_barred, contact->until > world->tick);
            if (!is_barred && random_int(&random, 0, 3) == 0) {
                contact->until = world->tick + (uint32_t)random_int(&random, 1, 20);
                assert_true(contacts_add(&world->contacts, *contact, world->tick));
            }
        }
        run_ticks(world, 1);
    }
}

TEST(hits_past_the_budget_are_counted_and_kills_always_have_room) {
    World *world = new_world((WorldDesc){ .enemies = 100, .shots = 50, .pickups = 1 });
    for (int i = 0; i < 100; i++)
        spawn_post(world, from_middle(50, 0), 5, 1);
    for (int i = 0; i < EVENT_HIT_BUDGET + 900; i++)
        events_add(&world->events, (Event){ .type = EVENT_HIT });
    fire(world, (ShotRules){ .radius = 99, .pierce = FOREVER, .hit.damage = 1, .reports_hits = true }, MIDDLE, 0);
    world_step(world);
    assert_int_equal(count_events(world, EVENT_HIT), EVENT_HIT_BUDGET);
    assert_int_equal(count_events(world, EVENT_KILL), 100);
    assert_int_equal(world->events.dropped, 1000);

    events_consume(&world->events, EVENT_HIT_BUDGET + 1);
    assert_int_equal(count_events(world, EVENT_KILL), 99);
}

TEST(gems_merge_with_their_own_kind_and_no_value_is_lost) {
    World *world = new_loot_world(40);
    Random random = { 1 };
    double dropped[3] = { 0 };
    double collected[3] = { 0 };
    for (int i = 0; i < 3000; i++) {
        uint32_t kind = i > 100 && i % 7 == 0 ? SHARD : GEM;
        double value = random_int(&random, 1, 25);
        assert_int_not_equal(pickups_drop(world, kind, random_near(&random, MIDDLE, 200), value), 0);
        dropped[kind] += value;
        collect_for(world, i % 10 == 0, collected);
    }
    assert_true(world->pickups.merged > 2000);
    assert_int_not_equal(pickups_drop(world, CHEST, from_middle(900, 0), 1), 0);

    pickups_attract(world, 1e4f);
    collect_for(world, 200, collected);
    assert_near(collected[GEM], dropped[GEM], 0);
    assert_near(collected[SHARD], dropped[SHARD], 0);
    assert_int_equal(world->pickups.count, 1);
}

TEST(a_full_pickup_pool_refuses_and_counts_what_cannot_merge) {
    World *world = new_loot_world(8);
    Handle gem = pickups_drop(world, GEM, from_middle(900, 0), 1);
    for (int i = 0; i < 10; i++)
        assert_int_equal(pickups_drop(world, CHEST, from_middle(50, 0), 1) != 0, i < 7);
    assert_int_equal(world->pickups.handles.refused, 3);

    assert_int_equal(pickups_drop(world, GEM, MIDDLE, 2), gem);
    double collected[3] = { 0 };
    collect_for(world, 1, collected);
    assert_near(collected[GEM], 3, 0);
}

TEST(the_magnet_takes_only_magnetic_pickups_in_range_and_catches_a_running_player) {
    World *world = new_loot_world(40);
    world->player.magnet = 40;
    pickups_drop(world, GEM, from_middle(39, 0), 1);
    pickups_drop(world, GEM, from_middle(41, 0), 10);
    pickups_drop(world, CHEST, from_middle(20, 0), 1);
    run_ticks(world, 1);
    world->player.speed = 3;
    world->player.input = (Vec2){ -1, 0 };

    double collected[3] = { 0 };
    collect_for(world, 120, collected);
    assert_near(collected[GEM], 1, 0);
    assert_near(collected[CHEST], 0, 0);
}

TOPIC(POOLS_TESTS, cmocka_unit_test(a_handle_is_stale_at_once_and_stays_so_when_its_slot_is_used_again),
      cmocka_unit_test(a_made_up_handle_finds_nothing), cmocka_unit_test(a_handle_follows_its_enemy_through_every_sort),
      cmocka_unit_test(full_enemy_and_shot_pools_refuse_count_and_recover),
      cmocka_unit_test(with_contacts_full_a_hit_is_counted_and_never_lands_twice),
      cmocka_unit_test(tidying_contacts_keeps_every_one_that_still_bars_a_hit),
      cmocka_unit_test(hits_past_the_budget_are_counted_and_kills_always_have_room),
      cmocka_unit_test(gems_merge_with_their_own_kind_and_no_value_is_lost),
      cmocka_unit_test(a_full_pickup_pool_refuses_and_counts_what_cannot_merge),
      cmocka_unit_test(the_magnet_takes_only_magnetic_pickups_in_range_and_catches_a_running_player));
