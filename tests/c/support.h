/* What the C tests share. Whatever these functions make is cleared away after each test. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/log.h"
#include "base/memory.h"
#include "sim/world.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

typedef struct {
    const struct CMUnitTest *tests;
    size_t count;
} Topic;

/* Each file ends with one of these, and main.c lists it. */
#define TOPIC(name, ...)                                                                                               \
    static const struct CMUnitTest TESTS[] = { __VA_ARGS__ };                                                          \
    const Topic name = { TESTS, COUNT_OF(TESTS) }

/* cmocka's failures do not return either, but only this tells the static analyser so. */
_Noreturn void fail_at(const char *file, int line, const char *format, ...) PRINTF_LIKE(3);
#define assert_that(condition, ...) ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, __VA_ARGS__))

void check_near(double actual, double expected, double tolerance, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
#define assert_near(actual, expected, tolerance) check_near(actual, expected, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

int clean_up(void **state);

/* Takes a block from the heap, to free it after the test. */
void *kept(void *block);
Arena *new_arena(size_t capacity);

/* From `low` to `high`, both included. */
int random_int(Random *random, int low, int high);
Vec2 random_near(Random *random, Vec2 centre, float reach);

/* support_files.c */

/* A path in the test's own empty folder. */
const char *scratch(const char *name);
void remove_scratch(void);
void write_bytes(const char *name, const void *data, size_t size);
void write_text(const char *name, const char *text);
Bytes read_bytes(const char *name);
void write_png(const char *name, const uint32_t *pixels, int width, int height);

/* JSON, with ' in place of ". */
void write_json(const char *name, const char *text);

/* Mounts a scratch folder or archive as "pack". */
bool mount(const char *name, Problem *problem);
void zip_folder(const char *folder, const char *archive);

/* support_world.c */

#define MIDDLE ((Vec2){ 2048, 2048 })

/* Open ground with the player in its MIDDLE, from which no straggler is recalled. Capacities left at 0 are ample. */
World *new_world(WorldDesc desc);
Vec2 from_middle(float x, float y);

/* Replaces the ground with scattered blocks and thin walls, and puts the player in a clearing in their middle. */
void build_ruins(World *world, Random *random, int tile_size);
Vec2 random_ground(const World *world, Random *random);

uint32_t add_kind(World *world, EnemyKind kind);
Handle spawn(World *world, uint32_t kind, Vec2 position);

/* An enemy that stands where it is put, whatever pushes it. */
Handle spawn_post(World *world, Vec2 position, float radius, float health);
Handle fire(World *world, ShotRules rules, Vec2 position, float degrees);

/* Steps, and throws away the events of all but the last tick. */
void run_ticks(World *world, int ticks);

/* A fight with every movement, size and motion among walls. What happens in a tick follows from its number. */
World *new_battle(uint64_t seed);
void run_battle(World *world, int ticks);

uint32_t index_of(const World *world, Handle enemy);
Vec2 place_of(const World *world, Handle enemy);
float health_of(const World *world, Handle enemy);
bool is_flying(const World *world, Handle shot);
const Flight *flight_of(const World *world, Handle shot);
int count_events(const World *world, EventType type);

/* Slow, obvious geometry in double precision. */
double distance_between(Vec2 a, Vec2 b);
double distance_to_segment(Vec2 point, Vec2 from, Vec2 to);
