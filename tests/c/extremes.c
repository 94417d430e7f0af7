/* Worlds made of the most extreme values that the bindings let through. The sanitizers see most of what goes wrong. */
#include "render/scene.h"
#include "sim/danger.h"
#include "support.h"

enum {
    KINDS = 8
};

/* Either end of a range, nothing, next to nothing, or something ordinary. */
static float extreme(Random *random, float low, float high) {
    float ordinary = random_between(random, -20, 100);
    const float choices[] = { low, high, 0, 1e-40f, 1e-20f, ordinary, ordinary / 20 };
    return clamp_float(choices[random_int(random, 0, COUNT_OF(choices) - 1)], low, high);
}

static uint32_t extreme_count(Random *random) {
    static const uint32_t CHOICES[] = { 0, 1, 7, 40, FOREVER - 1, FOREVER };
    return CHOICES[random_int(random, 0, COUNT_OF(CHOICES) - 1)];
}

static uint32_t choice(Random *random, int last) {
    return (uint32_t)random_int(random, 0, last);
}

static Vec2 extreme_point(Random *random) {
    float x = extreme(random, -1e6f, 1e6f);
    return (Vec2){ x, extreme(random, -1e6f, 1e6f) };
}

static Look extreme_look(Random *random) {
    Look look = { .clip = random_int(random, 0, 3) ? 1 : extreme_count(random), .glow = WHITE };
    look.tint = (uint32_t)random_next(random);
    look.scale = extreme(random, 0, 64);
    look.light = extreme(random, 0, 256);
    return look;
}

static void define_kinds(World *world, Random *random, uint32_t number) {
    EnemyKind kind = { .look = extreme_look(random), .death_clip = 1, .attack_clip = 1, .aura = WHITE };
    kind.health = extreme(random, 0, 1e9f);
    kind.speed = extreme(random, 0, 50);
    kind.radius = extreme(random, 1, 256);
    kind.touch_damage = extreme(random, 0, 1e9f);
    kind.knockback = extreme(random, 0, 10);
    kind.movement = choice(random, MOVE_STILL);
    kind.range = extreme(random, 0, 1e4f);
    kind.dash_speed = extreme(random, 0, 50);
    for (int stage = DASH_WIND_UP; stage <= DASH_REST; stage++)
        kind.dash_ticks[stage] = extreme_count(random);
    kind.ghost = choice(random, 1);
    kind.scenery = choice(random, 3) == 0;
    enemies_define(world, number, &kind);

    StatusKind *status = &world->status_kinds[number];
    status->effect.speed = extreme(random, 0, 4);
    status->effect.damage_dealt = extreme(random, 0, 100);
    status->effect.damage_taken = extreme(random, 0, 100);
    status->pulse_ticks = extreme_count(random);
    world->pickups.kinds[number] = (PickupKind){ extreme(random, 0, 64), number % 2, number % 3, kind.look };
}

static Hit extreme_hit(Random *random) {
    Hit hit = { .damage = extreme(random, 0, 1e9f), .critical_chance = 0.5f };
    hit.critical_factor = extreme(random, 0, 1000);
    hit.knockback = extreme(random, -1000, 1000);
    hit.status = choice(random, KINDS - 1);
    hit.status_ticks = extreme_count(random);
    hit.status_power = extreme(random, 0, 1e9f);
    return hit;
}

static void fire_extreme(World *world, Random *random, Handle anchor) {
    ShotDesc desc = { .style = { extreme_look(random), WHITE, .rotates = true } };
    desc.style.spin = extreme(random, -180, 180);
    ShotRules *rules = &desc.rules;
    rules->motion = choice(random, MOTION_ATTACHED);
    rules->form = choice(random, FORM_LINE);
    rules->walls = choice(random, WALLS_BOUNCE);
    rules->target = choice(random, TARGET_NOTHING);
    rules->lifetime = extreme_count(random);
    rules->delay = choice(random, 1) ? 0 : extreme_count(random);
    rules->speed = extreme(random, -200, 200);
    rules->acceleration = extreme(random, -27, 27);
    rules->gravity = extreme(random, -27, 27);
    rules->turn = extreme(random, -180, 180);
    rules->distance = extreme(random, -1e4f, 1e4f);
    rules->radius = extreme(random, 0, 1e5f);
    rules->growth = extreme(random, -166, 166);
    rules->length = extreme(random, 0, 1e5f);
    rules->degrees = extreme(random, 0, 360);
    rules->width = extreme(random, 0, 1e5f);
    rules->pierce = extreme_count(random);
    rules->rehit_ticks = extreme_count(random);
    rules->bounces = extreme_count(random);
    rules->hit = extreme_hit(random);

    Flight flight = { .position = extreme_point(random), .anchor = choice(random, 1) ? anchor : 0 };
    flight.direction = vec2_from_angle(extreme(random, -1e6f, 1e6f));
    shots_fire(world, &desc, flight);
}

/* What happens follows from the seed and the tick. */
static void run_extreme_tick(World *world) {
    Random random = { hash_scramble(world->seed << 32 | world->tick) };
    if (world->tick % 40 == 0) {
        TerrainLayout layout = { .columns = 1 << choice(&random, 6), .rows = 1 + (int)world->tick };
        layout.tile_size = 8 << choice(&random, 3);
        layout.start = extreme_point(&random);
        assert_true(world_load_terrain(world, layout));
        for (uint32_t kind = 0; kind < KINDS; kind++)
            define_kinds(world, &random, kind);
    }
    if (world->tick % 40 == 20)
        build_ruins(world, &random, 8);

    Handle enemy = 0;
    for (int i = 0; i < 3; i++) {
        EnemySpawn wanted = { choice(&random, KINDS - 1), .damage_scale = 1e6f };
        wanted.position = extreme_point(&random);
        wanted.health_scale = extreme(&random, 0, 1e6f);
        enemy = enemies_spawn(world, wanted);
    }
    fire_extreme(world, &random, enemy);
    pickups_drop(world, world->tick % KINDS, extreme_point(&random), 1e6);
    world->player.input = extreme_point(&random);
    world->player.speed = extreme(&random, 0, 50);
    world->player.radius = extreme(&random, 1, 64);
    world->player.magnet = extreme(&random, 0, 1e5f);
    run_ticks(world, 1);
}

static World *new_extreme_world(uint64_t seed) {
    World *world = new_world((WorldDesc){ seed, .enemies = 150, .shots = 20, .pickups = 20, .effects = true });
    world->straggler_margin = 64;
    world->effects.feedback.digits_clip = 1;
    return world;
}

static void assert_all_finite(const World *world) {
    const Enemies *enemies = &world->enemies;
    Box map = box_grown((Box){ 0, 0, world->terrain.size.x, world->terrain.size.y }, 0.01f);
    assert_true(box_contains(map, world->player.position));
    for (uint32_t index = 0; index < enemies->count; index++) {
        const Enemy *enemy = enemies_details(enemies, index);
        assert_true(box_contains(map, enemies_position(enemies, index)));
        assert_true(isfinite(enemy->health + enemy->knock.x + enemy->knock.y + enemy->heading.x + enemy->heading.y));
    }
    for (uint32_t i = 0; i < world->shots.count; i++) {
        const Flight *flight = &world->shots.flights[world->shots.live[i]];
        assert_true(isfinite(flight->position.x + flight->position.y));
        assert_near(vec2_length(flight->direction), 1, 1e-5);
    }
    Outlook outlook = danger_outlook(world, 120);
    for (int way = 0; way < DANGER_CHOICES; way++)
        assert_true(isfinite(outlook.danger[way] + outlook.freedom[way]));
    assert_true(isfinite(world->sources[0].damage));
}

TEST(extreme_values_leave_every_number_finite_and_both_kernels_agreed) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        World *world = new_extreme_world(seed);
        World *portable = new_extreme_world(seed);
        portable->kernels = &KERNELS_PORTABLE;
        for (int tick = 0; tick < 120; tick++) {
            run_extreme_tick(world);
            run_extreme_tick(portable);
            assert_all_finite(world);
            assert_int_equal(world_hash(world), world_hash(portable));
        }
    }
}

TEST(drawing_an_extreme_world_leaves_it_as_it_was) {
    Problem problem;
    write_png("art/dot.png", (uint32_t[]){ 0, WHITE, WHITE, 0x80FF0000, WHITE, 0 }, 3, 2);
    assert_true(mount("art", &problem));
    Assets *assets = assets_create();
    assert_int_equal(assets_intern_clip(assets, "pack/dot.png", NULL, "*"), 1);
    Scene scene = { 0 };
    ArenaSnapshot before = { 0 };
    ArenaSnapshot after = { 0 };

    for (uint64_t seed = 0; seed < 8; seed++) {
        World *world = new_extreme_world(seed);
        for (uint64_t tick = 0; tick < 5 + 9 * seed; tick++)
            run_extreme_tick(world);
        arena_snapshot(world->arena, &before);
        scene_draw(&scene, assets, world, (SceneOptions){ true, true, true, 1 });
        arena_snapshot(world->arena, &after);
        assert_memory_equal(before.bytes, after.bytes, before.size);
    }
    assert_int_equal(assets->problems.count, 0);

    arena_snapshot_free(&before);
    arena_snapshot_free(&after);
    scene_free(&scene);
    assets_destroy(assets);
}

TOPIC(EXTREMES_TESTS, cmocka_unit_test(extreme_values_leave_every_number_finite_and_both_kernels_agreed),
      cmocka_unit_test(drawing_an_extreme_world_leaves_it_as_it_was));
