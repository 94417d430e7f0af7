#include "support.h"

enum {
    RUINS_SIDE = 72,
    BATTLE_KINDS = 12,
};

World *new_world(WorldDesc desc) {
    desc.enemies = desc.enemies ? desc.enemies : 2000;
    desc.shots = desc.shots ? desc.shots : 500;
    desc.pickups = desc.pickups ? desc.pickups : 200;
    desc.view_size = (Vec2){ 320, 180 };
    World *world = world_create(new_arena(4 << 20), desc);
    world->straggler_margin = 1e6f;
    assert_true(world_load_terrain(world, (TerrainLayout){ 64, 64, 64, NULL, MIDDLE }));
    return world;
}

Vec2 from_middle(float x, float y) {
    return vec2_add(MIDDLE, (Vec2){ x, y });
}

void build_ruins(World *world, Random *random, int tile_size) {
    uint8_t solid[RUINS_SIDE][RUINS_SIDE] = { 0 };
    for (int wall = 0; wall < 130; wall++) {
        int column = random_int(random, 0, RUINS_SIDE - 8);
        int row = random_int(random, 0, RUINS_SIDE - 8);
        int length = random_int(random, 1, 8);
        for (int i = 0; i < length; i++)
            solid[row + (wall % 3 != 0 ? i : 0)][column + (wall % 3 != 1 ? i : 0)] = 1;
    }
    for (int row = RUINS_SIDE / 2 - 3; row < RUINS_SIDE / 2 + 3; row++)
        memset(&solid[row][RUINS_SIDE / 2 - 3], 0, 6);

    float middle = (float)(RUINS_SIDE * tile_size) / 2;
    TerrainLayout layout = { RUINS_SIDE, RUINS_SIDE, tile_size, (const uint8_t *)solid, { middle, middle } };
    assert_true(world_load_terrain(world, layout));
}

Vec2 random_ground(const World *world, Random *random) {
    const Terrain *terrain = &world->terrain;
    while (true) {
        int column = random_int(random, 0, terrain->columns - 1);
        Vec2 place = terrain_tile_centre(terrain, column, random_int(random, 0, terrain->rows - 1));
        if (terrain_is_reachable(terrain, place))
            return place;
    }
}

uint32_t add_kind(World *world, EnemyKind kind) {
    uint32_t number = world->enemies.kind_count;
    kind.health = kind.health > 0 ? kind.health : 100;
    kind.radius = kind.radius > 0 ? kind.radius : 5;
    enemies_define(world, number, &kind);
    return number;
}

Handle spawn(World *world, uint32_t kind, Vec2 position) {
    return enemies_spawn(world, (EnemySpawn){ kind, position, 1, 1 });
}

Handle spawn_post(World *world, Vec2 position, float radius, float health) {
    return spawn(world, add_kind(world, (EnemyKind){ .health = health, .radius = radius, .movement = MOVE_STILL }),
                 position);
}

Handle fire(World *world, ShotRules rules, Vec2 position, float degrees) {
    rules.lifetime = rules.lifetime ? rules.lifetime : FOREVER;
    return shots_fire(world, &(ShotDesc){ .rules = rules }, (Flight){ position, vec2_from_angle(degrees) });
}

void run_ticks(World *world, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        events_consume(&world->events, world->events.count);
        world_step(world);
    }
}

World *new_battle(uint64_t seed) {
    static const float RADII[] = { 2, 5, 6, 3.5f, 14 };
    World *world = new_world((WorldDesc){ .seed = seed, .enemies = 701, .effects = true });
    Random random = { seed };
    build_ruins(world, &random, 16);
    world->straggler_margin = 200;
    world->player.speed = 1.5f;
    world->player.magnet = 30;
    world->status_kinds[0] = (StatusKind){ .effect = { 0.5f, 1, 1.5f }, .pulse_ticks = 10 };
    world->pickups.kinds[0] = (PickupKind){ .radius = 3, .magnetic = true, .merges = true };
    for (uint32_t kind = 0; kind < BATTLE_KINDS; kind++) {
        EnemyKind values = { .health = 30, .range = 60, .dash_speed = 5, .dash_ticks = { 0, 10, 15, 20 } };
        values.speed = random_between(&random, 0.3f, 2);
        values.radius = RADII[kind % COUNT_OF(RADII)];
        values.movement = kind <= MOVE_STILL ? kind : MOVE_CHASE;
        values.knockback = kind == 9 ? 0 : 1;
        values.ghost = kind == 10;
        add_kind(world, values);
    }
    return world;
}

static ShotRules battle_shot(Random *random) {
    ShotRules rules = { .lifetime = 50, .speed = 3, .turn = 2, .distance = 30, .radius = 6, .length = 50 };
    rules.motion = (uint32_t)random_int(random, MOTION_STRAIGHT, MOTION_ATTACHED);
    rules.form = (uint32_t)random_int(random, FORM_CIRCLE, FORM_LINE);
    rules.walls = (uint32_t)random_int(random, WALLS_PASS, WALLS_BOUNCE);
    rules.acceleration = rules.motion == MOTION_RETURN ? -0.15f : 0;
    rules.degrees = 120;
    rules.pierce = 4;
    rules.bounces = 2;
    rules.hit = (Hit){ 8, .critical_chance = 0.2f, .critical_factor = 2, .knockback = 10, .status_power = 1 };
    rules.hit.status_ticks = (uint32_t)random_int(random, 0, 1) * 40;
    return rules;
}

void run_battle(World *world, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        Random random = { hash_scramble(world->seed + world->tick) };
        Vec2 clump = random_ground(world, &random);
        for (int count = world->tick % 20 == 0 ? 45 : 1; count > 0; count--)
            spawn(world, (uint32_t)random_int(&random, 0, BATTLE_KINDS - 1), clump);
        ShotRules rules = battle_shot(&random);
        fire(world, rules, world->player.position, random_between(&random, 0, 360));
        world->player.input = vec2_from_angle((float)world->tick);

        run_ticks(world, 1);
        for (uint32_t i = 0; i < world->events.count; i++) {
            if (world->events.items[i].type == EVENT_KILL)
                pickups_drop(world, 0, world->events.items[i].position, 1);
        }
    }
}

uint32_t index_of(const World *world, Handle enemy) {
    uint32_t index = enemies_find(&world->enemies, enemy);
    assert_that(index != NO_SLOT, "the enemy is gone");
    return index;
}

Vec2 place_of(const World *world, Handle enemy) {
    return enemies_position(&world->enemies, index_of(world, enemy));
}

float health_of(const World *world, Handle enemy) {
    return enemies_details(&world->enemies, index_of(world, enemy))->health;
}

bool is_flying(const World *world, Handle shot) {
    return handles_find(&world->shots.handles, shot) != NO_SLOT;
}

const Flight *flight_of(const World *world, Handle shot) {
    assert_that(is_flying(world, shot), "the shot is gone");
    return &world->shots.flights[handles_find(&world->shots.handles, shot)];
}

int count_events(const World *world, EventType type) {
    int count = 0;
    for (uint32_t i = 0; i < world->events.count; i++)
        count += world->events.items[i].type == type;
    return count;
}

double distance_between(Vec2 a, Vec2 b) {
    return hypot((double)a.x - b.x, (double)a.y - b.y);
}

double distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    double length = distance_between(from, to);
    double x = (double)point.x - from.x;
    double y = (double)point.y - from.y;
    double along = length > 0 ? (x * ((double)to.x - from.x) + y * ((double)to.y - from.y)) / length : 0;
    if (along <= 0 || along >= length)
        return distance_between(point, along <= 0 ? from : to);
    return fabs(x * ((double)to.y - from.y) - y * ((double)to.x - from.x)) / length;
}
