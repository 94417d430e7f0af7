/* The same seed and input give the same run: on either set of kernels, with or without effects, and after a rewind. */
#include "support.h"

/* The linker sends this program's calls of the allocators here. */
static size_t heap_calls;

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size) {
    heap_calls++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    heap_calls++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    heap_calls++;
    return __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void assert_same_battle(World *one, World *other, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        run_battle(one, 1);
        run_battle(other, 1);
        assert_that(world_hash(one) == world_hash(other), "the worlds part at tick %d", tick);
    }
    assert_true(one->sources[0].kills > 20);
    assert_true(one->enemies.alive > 300);
}

TEST(avx2_and_portable_kernels_give_the_same_world) {
    if (kernels_best() == &KERNELS_PORTABLE)
        skip();
    for (uint64_t seed = 1; seed <= 3; seed++) {
        World *portable = new_battle(seed);
        portable->kernels = &KERNELS_PORTABLE;
        assert_same_battle(new_battle(seed), portable, 500);
    }
}

TEST(effects_do_not_change_the_run) {
    World *plain = new_battle(4);
    plain->effects.enabled = false;
    assert_same_battle(new_battle(4), plain, 400);
}

TEST(a_restored_world_replays_to_the_same_hash) {
    World *world = new_battle(5);
    run_battle(world, 150);
    ArenaSnapshot snapshot = { 0 };
    arena_snapshot(world->arena, &snapshot);
    uint64_t before = world_hash(world);
    run_battle(world, 150);
    uint64_t after = world_hash(world);
    assert_int_not_equal(before, after);

    assert_true(world_load_terrain(world, (TerrainLayout){ 200, 200, 16 }));
    arena_restore(world->arena, &snapshot);
    arena_snapshot_free(&snapshot);
    assert_int_equal(world_hash(world), before);
    run_battle(world, 150);
    assert_int_equal(world_hash(world), after);
}

TEST(the_step_allocates_nothing) {
    size_t calls = heap_calls;
    World *world = new_battle(6);
    assert_true(heap_calls > calls);

    calls = heap_calls;
    size_t used = arena_used(world->arena);
    arena_take_allocated(world->arena);
    run_battle(world, 300);
    assert_int_equal(heap_calls, calls);
    assert_int_equal(arena_used(world->arena), used);
    assert_int_equal(arena_take_allocated(world->arena), 0);
}

TOPIC(DETERMINISM_TESTS, cmocka_unit_test(avx2_and_portable_kernels_give_the_same_world),
      cmocka_unit_test(effects_do_not_change_the_run), cmocka_unit_test(a_restored_world_replays_to_the_same_hash),
      cmocka_unit_test(the_step_allocates_nothing));
