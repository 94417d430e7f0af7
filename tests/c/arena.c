/* The arena's allocator and its snapshots. */
#include "support.h"

enum {
    BLOCKS = 200
};

typedef struct {
    unsigned char *bytes;
    size_t size;
    unsigned char mark;
} Block;

static void assert_marked(const Block *block, size_t size) {
    assert_that(block->bytes || size == 0, "a block of %zu bytes is lost", size);
    for (size_t i = 0; i < size; i++)
        assert_that(block->bytes[i] == (unsigned char)(block->mark + i), "byte %zu of %zu changed", i, block->size);
}

static void assert_all_marked(const Block *blocks) {
    for (int i = 0; i < BLOCKS; i++)
        assert_marked(&blocks[i], blocks[i].size);
}

static void churn(Arena *arena, Block *blocks, Random random, int changes) {
    for (int change = 0; change < changes; change++) {
        Block *block = &blocks[random_int(&random, 0, BLOCKS - 1)];
        int largest = 1 << random_int(&random, 0, 13);
        size_t size = change % 4 == 0 ? 0 : (size_t)random_int(&random, 1, largest);
        block->bytes = arena_resize(arena, block->bytes, block->size, size);
        assert_that((block->bytes != NULL) == (size > 0), "no block of %zu bytes", size);
        assert_int_equal((uintptr_t)block->bytes % 16, 0);
        assert_marked(block, size < block->size ? size : block->size);

        block->size = size;
        block->mark = (unsigned char)change;
        for (size_t i = 0; i < size; i++)
            block->bytes[i] = (unsigned char)(block->mark + i);
    }
}

TEST(blocks_keep_their_contents_and_freed_ones_are_used_again) {
    Arena *arena = new_arena(1 << 20);
    Block blocks[BLOCKS] = { 0 };
    churn(arena, blocks, (Random){ 1 }, 30000);
    assert_all_marked(blocks);
    assert_true(arena_take_allocated(arena) > 10 << 20);
}

TEST(a_restore_brings_back_the_contents_and_the_allocator) {
    Arena *arena = new_arena(1 << 20);
    Block *blocks = arena_push(arena, BLOCKS, sizeof *blocks);
    churn(arena, blocks, (Random){ 1 }, 300);
    ArenaSnapshot snapshot = { 0 };
    arena_snapshot(arena, &snapshot);
    churn(arena, blocks, (Random){ 2 }, 3000);
    const Block *first_time = memcpy(kept(malloc(BLOCKS * sizeof *blocks)), blocks, BLOCKS * sizeof *blocks);

    arena_restore(arena, &snapshot);
    assert_int_equal(arena_used(arena), snapshot.size);
    arena_snapshot_free(&snapshot);
    assert_all_marked(blocks);
    churn(arena, blocks, (Random){ 2 }, 3000);
    for (int i = 0; i < BLOCKS; i++)
        assert_ptr_equal(blocks[i].bytes, first_time[i].bytes);
}

TEST(an_arena_once_filled_with_large_blocks_has_room_for_small_ones) {
    Arena *arena = new_arena(4 << 20);
    void *large[64];
    size_t count = 0;
    while ((large[count] = arena_resize(arena, NULL, 0, 100000)))
        assert_true(++count < COUNT_OF(large));
    while (count > 0)
        arena_resize(arena, large[--count], 100000, 0);

    Block blocks[BLOCKS] = { 0 };
    churn(arena, blocks, (Random){ 1 }, 5000);
    assert_all_marked(blocks);
}

TEST(a_full_arena_refuses_and_leaves_the_block_whole) {
    Arena *arena = new_arena(64 << 10);
    char *block = arena_resize(arena, NULL, 0, 40000);
    memcpy(block, "whole", sizeof "whole");
    assert_null(arena_resize(arena, block, 40000, 60000));
    assert_null(arena_resize(arena, block, 40000, SIZE_MAX));
    assert_null(arena_resize(arena, NULL, 0, 40000));
    assert_string_equal(block, "whole");

    assert_null(arena_resize(arena, block, 40000, 0));
    assert_non_null(arena_resize(arena, NULL, 0, 40000));
}

TOPIC(ARENA_TESTS, cmocka_unit_test(blocks_keep_their_contents_and_freed_ones_are_used_again),
      cmocka_unit_test(a_restore_brings_back_the_contents_and_the_allocator),
      cmocka_unit_test(an_arena_once_filled_with_large_blocks_has_room_for_small_ones),
      cmocka_unit_test(a_full_arena_refuses_and_leaves_the_block_whole));
