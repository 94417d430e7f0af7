#include "sim/player.h"

#include "sim/world.h"

void player_move(World *world) {
    if (world->gravity > 0) {
        runner_move_player(world);
        return;
    }
    Player *player = &world->player;
    float length = vec2_length(player->input);
    if (length == 0)
        return;
    player->facing = vec2_unit(player->input);
    Vec2 step = vec2_scale(player->facing, player->speed * min_float(length, 1));
    player->position = terrain_slide(&world->terrain, player->position, step, player->radius);
}

bool player_is_safe(const World *world) {
    return world->tick < world->player.safe_until;
}

void player_threaten(World *world, Event harm) {
    if (harm.amount > world->player.harm.amount)
        world->player.harm = harm;
}

void player_report_harm(World *world) {
    Player *player = &world->player;
    const Enemies *enemies = &world->enemies;
    if (player_is_safe(world))
        return;

    Shape body = shape_circle(player->position, player->radius);
    uint32_t count = grid_query(world, &body);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = world->grid.found[i];
        const Enemy *enemy = enemies_details(enemies, index);
        float damage = enemies->kinds[enemy->kind].touch_damage * enemy->damage_scale;
        player_threaten(world, (Event){
                                   .subject = enemies_handle(enemies, index),
                                   .kind = enemy->kind,
                                   .amount = damage * statuses_effect(world, index).damage_dealt,
                                   .position = enemies_position(enemies, index),
                               });
    }

    if (player->harm.amount > 0) {
        player->harm.type = EVENT_PLAYER_HURT;
        events_add(&world->events, player->harm);
    }
    player->harm = (Event){ 0 };
}
