#include "sim/statuses.h"

#include "sim/world.h"

void statuses_apply(World *world, uint32_t index, Status status) {
    Status *statuses = enemies_details(&world->enemies, index)->statuses;
    Status *place = &statuses[0];
    for (int i = 0; i < STATUSES_PER_ENEMY; i++) {
        if (statuses[i].until > world->tick && statuses[i].kind == status.kind) {
            place = &statuses[i];
            status.until = status.until > place->until ? status.until : place->until;
            status.power = max_float(status.power, place->power);
            break;
        }
        if (statuses[i].until < place->until)
            place = &statuses[i];
    }
    *place = status;
    world->enemies.bodies.flags[index] |= BODY_AFFECTED;
}

StatusEffect statuses_effect(const World *world, uint32_t index) {
    StatusEffect total = { 1, 1, 1 };
    if (!(world->enemies.bodies.flags[index] & BODY_AFFECTED))
        return total;

    const Status *statuses = enemies_details(&world->enemies, index)->statuses;
    for (int i = 0; i < STATUSES_PER_ENEMY; i++) {
        if (statuses[i].until > world->tick) {
            const StatusEffect *effect = &world->status_kinds[statuses[i].kind].effect;
            total.speed *= effect->speed;
            total.damage_dealt *= effect->damage_dealt;
            total.damage_taken *= effect->damage_taken;
        }
    }
    return total;
}

void statuses_step(World *world, uint32_t index) {
    Bodies *bodies = &world->enemies.bodies;
    const Enemy *enemy = enemies_details(&world->enemies, index);
    bodies->speed[index] = enemy->speed * statuses_effect(world, index).speed;

    bool has_any = false;
    for (int i = 0; i < STATUSES_PER_ENEMY && !(bodies->flags[index] & BODY_DEAD); i++) {
        const Status *status = &enemy->statuses[i];
        if (status->until <= world->tick)
            continue;
        has_any = true;

        /* The slot spreads a crowd's pulses over the ticks. */
        uint32_t pulse_ticks = world->status_kinds[status->kind].pulse_ticks;
        if (status->power > 0 && pulse_ticks > 0 && (world->tick + bodies->slot[index]) % pulse_ticks == 0)
            damage_enemy(world, index, &(Hit){ .damage = status->power, .source = status->source, .quiet = true });
    }
    bodies_set_flag(bodies, index, BODY_AFFECTED, has_any);
}
