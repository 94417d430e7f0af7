/* Grid queries against brute force, with both sets of kernels. */
#include "support.h"

/* Single precision may put a body this close to an edge on either side of it. */
static const double EDGE = 0.01;

enum {
    BODIES = 600,
    ROUNDS = 24,
    QUERIES = 40,
};

typedef struct {
    Vec2 from, to;
    float radius, inner, angle, degrees; /* an arc when it has degrees */
} Query;

/* A third are in one tight clump, a third on screen, and a third anywhere, mostly outside the grid's window. */
static Vec2 random_place(Random *random) {
    static const float REACHES[] = { 8, 150, 2040 };
    return random_near(random, MIDDLE, REACHES[random_int(random, 0, 2)]);
}

static World *new_crowd(int round) {
    static const float RADII[] = { 1, 3, 5.5f, 6, 6.5f, 20, 70 };
    World *world = new_world((WorldDesc){ 0 });
    world->kernels = round % 2 ? &KERNELS_PORTABLE : kernels_best();
    for (size_t i = 0; i < COUNT_OF(RADII); i++)
        add_kind(world, (EnemyKind){ .radius = RADII[i], .knockback = 1, .scenery = i == 1 });
    return world;
}

static void stir(World *world, Random *random, int changes) {
    Enemies *enemies = &world->enemies;
    for (int i = 0; i < changes; i++) {
        uint32_t kind = (uint32_t)random_int(random, 0, (int)enemies->kind_count - 1);
        spawn(world, kind, random_place(random));
        uint32_t index = (uint32_t)random_int(random, 0, (int)enemies->count - 1);
        if (enemies->bodies.flags[index] & BODY_DEAD)
            continue;
        if (i % 4 == 0)
            enemies_remove(world, index);
        else
            enemies_place(world, index, random_place(random));
    }
}

/* Returns how many bodies all the queries found. */
static uint32_t ask_crowds(uint32_t (*ask)(const World *, Random *)) {
    uint32_t total = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Random random = { (uint64_t)round };
        World *world = new_crowd(round);
        stir(world, &random, round < 4 ? 5 : BODIES);
        if (round > 1)
            run_ticks(world, 2);
        stir(world, &random, round % 3 * 30);
        for (int i = 0; i < QUERIES; i++)
            total += ask(world, &random);
    }
    return total;
}

static Vec2 point_at(const Query *arc, double degrees, double distance) {
    double radians = degrees * M_PI / 180;
    return (Vec2){ (float)(arc->from.x + cos(radians) * distance), (float)(arc->from.y + sin(radians) * distance) };
}

static double distance_to(const Query *query, Vec2 point) {
    if (query->degrees == 0)
        return distance_to_segment(point, query->from, query->to) - query->radius;

    double bearing = atan2((double)point.y - query->from.y, (double)point.x - query->from.x) * 180 / M_PI;
    double off_middle = remainder(bearing - query->angle, 360);
    double distance = distance_between(point, query->from);
    if (fabs(off_middle) <= query->degrees / 2)
        return fmax(distance - query->radius, query->inner - distance);
    double edge = query->angle + copysign(query->degrees / 2, off_middle);
    return distance_to_segment(point, point_at(query, edge, query->inner), point_at(query, edge, query->radius));
}

static uint32_t compare(const World *world, Shape shape, Query query) {
    const Enemies *enemies = &world->enemies;
    int times_found[2 * BODIES] = { 0 };
    uint32_t count = grid_query(world, &shape);
    for (uint32_t i = 0; i < count; i++) {
        assert_in_range(world->grid.found[i], 0, enemies->count - 1);
        times_found[world->grid.found[i]]++;
    }

    for (uint32_t index = 0; index < enemies->count; index++) {
        double gap = distance_to(&query, enemies_position(enemies, index)) - enemies->bodies.radius[index];
        int expected = gap < 0 && !(enemies->bodies.flags[index] & BODY_DEAD);
        assert_that(times_found[index] == expected || (fabs(gap) < EDGE && times_found[index] <= 1),
                    "a body with a gap of %g was found %d times", gap, times_found[index]);
    }
    return count;
}

static uint32_t ask_circle(const World *world, Random *random) {
    Vec2 centre = random_place(random);
    float radius = random_between(random, 0, random_int(random, 0, 1) ? 10 : 300);
    return compare(world, shape_circle(centre, radius), (Query){ centre, centre, radius });
}

static uint32_t ask_capsule(const World *world, Random *random) {
    Vec2 from = random_place(random);
    Vec2 to = random_place(random);
    float radius = random_between(random, 0, 20);
    return compare(world, shape_capsule(from, to, radius), (Query){ from, to, radius });
}

static uint32_t ask_arc(const World *world, Random *random) {
    Query arc = { .from = random_place(random) };
    arc.radius = random_between(random, 1, 200);
    arc.inner = random_int(random, 0, 1) ? random_between(random, 0, arc.radius) : 0;
    arc.angle = random_between(random, -360, 360);
    arc.degrees = min_float(random_between(random, 1, 400), 360);
    return compare(world, shape_arc(arc.from, arc.radius, arc.inner, vec2_from_angle(arc.angle), arc.degrees), arc);
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static uint32_t ask_nearest(const World *world, Random *random) {
    const Enemies *enemies = &world->enemies;
    Vec2 point = random_place(random);
    float range = random_between(random, 0, random_int(random, 0, 1) ? 60 : 3000);
    uint32_t wanted = (uint32_t)random_int(random, 0, GRID_NEAREST_LIMIT);

    double distances[2 * BODIES];
    uint32_t in_range = 0;
    for (uint32_t index = 0; index < enemies->count; index++) {
        double distance = distance_between(enemies_position(enemies, index), point);
        if (distance <= range && !(enemies->bodies.flags[index] & (BODY_DEAD | BODY_SCENERY)))
            distances[in_range++] = distance;
    }
    qsort(distances, in_range, sizeof *distances, compare_doubles);

    uint32_t count = grid_query_nearest(world, point, range, wanted);
    assert_that(count == (in_range < wanted ? in_range : wanted), "found %u of %u", count, in_range);
    for (uint32_t i = 0; i < count; i++)
        assert_near(distance_between(enemies_position(enemies, world->grid.found[i]), point), distances[i], EDGE);
    return count;
}

TEST(a_circle_finds_exactly_the_bodies_that_it_touches) {
    assert_true(ask_crowds(ask_circle) > 10000);
}

TEST(a_capsule_finds_exactly_the_bodies_that_it_touches) {
    assert_true(ask_crowds(ask_capsule) > 10000);
}

TEST(an_arc_finds_exactly_the_bodies_that_it_touches) {
    assert_true(ask_crowds(ask_arc) > 10000);
}

TEST(the_nearest_bodies_come_in_order_and_without_scenery) {
    assert_true(ask_crowds(ask_nearest) > 10000);
}

TEST(a_body_widened_since_the_last_sort_is_found_by_its_new_edge) {
    World *world = new_world((WorldDesc){ 0 });
    spawn_post(world, from_middle(100, 0), 2, 1);
    run_ticks(world, 1);
    Shape probe = shape_circle(from_middle(55, 0), 1);
    assert_int_equal(grid_query(world, &probe), 0);

    enemies_define(world, 0, &(EnemyKind){ .health = 1, .radius = 50 });
    assert_int_equal(grid_query(world, &probe), 1);
}

TOPIC(GRID_TESTS, cmocka_unit_test(a_circle_finds_exactly_the_bodies_that_it_touches),
      cmocka_unit_test(a_capsule_finds_exactly_the_bodies_that_it_touches),
      cmocka_unit_test(an_arc_finds_exactly_the_bodies_that_it_touches),
      cmocka_unit_test(the_nearest_bodies_come_in_order_and_without_scenery),
      cmocka_unit_test(a_body_widened_since_the_last_sort_is_found_by_its_new_edge));
