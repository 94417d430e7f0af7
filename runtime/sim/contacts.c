#include "sim/contacts.h"

#include "sim/world.h"

enum {
    TIDY_GAP_TICKS = 8
};

void contacts_init(Contacts *contacts, Arena *arena, uint32_t at_least) {
    contacts->capacity = 64;
    while (contacts->capacity < at_least)
        contacts->capacity *= 2;
    contacts->table = arena_push(arena, contacts->capacity, sizeof(Contact));
}

/* The pair's place, or the empty one where it belongs. */
static Contact *find(const Contacts *contacts, Handle shot, Handle enemy) {
    uint32_t mask = contacts->capacity - 1;
    for (uint32_t place = (uint32_t)hash_scramble(hash_scramble(shot) ^ enemy);; place++) {
        Contact *contact = &contacts->table[place & mask];
        if (contact->shot == 0 || (contact->shot == shot && contact->enemy == enemy))
            return contact;
    }
}

bool contacts_is_barred(const Contacts *contacts, Handle shot, Handle enemy, uint32_t tick) {
    return find(contacts, shot, enemy)->until > tick;
}

bool contacts_add(Contacts *contacts, Contact contact) {
    Contact *place = find(contacts, contact.shot, contact.enemy);
    if (place->shot == 0) {
        if (contacts->count >= contacts->capacity / 8 * 7) {
            contacts->refused++;
            return false;
        }
        contacts->count++;
    }
    *place = contact;
    return true;
}

static bool still_matters(const World *world, const Contact *contact) {
    return contact->until > world->tick && handles_find(&world->shots.handles, contact->shot) != NO_SLOT &&
           handles_find(&world->enemies.handles, contact->enemy) != NO_SLOT;
}

void contacts_tidy(World *world) {
    Contacts *contacts = &world->contacts;
    /* When most of them still matter, tidying every tick would cost more than the hits do. */
    if (contacts->count < contacts->capacity / 2 || world->tick < contacts->tidy_at)
        return;
    contacts->tidy_at = world->tick + TIDY_GAP_TICKS;

    /* Starting from an empty place, each entry that is put back lands at or before where it was. */
    uint32_t start = 0;
    while (contacts->table[start].shot != 0)
        start++;

    for (uint32_t i = 1; i < contacts->capacity; i++) {
        Contact *place = &contacts->table[(start + i) & (contacts->capacity - 1)];
        Contact contact = *place;
        if (contact.shot == 0)
            continue;
        *place = (Contact){ 0 };
        contacts->count--;
        if (still_matters(world, &contact))
            contacts_add(contacts, contact);
    }
}
