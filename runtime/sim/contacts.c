#include "sim/contacts.h"

#include "sim/world.h"

enum {
    PLACES_PER_SHOT = 16,
    TIDIED_PER_TICK = 8192, /* places */
};

void contacts_init(Contacts *contacts, Arena *arena, uint32_t shot_capacity) {
    contacts->capacity = 64;
    while (contacts->capacity < PLACES_PER_SHOT * shot_capacity)
        contacts->capacity *= 2;
    contacts->table = arena_push(arena, contacts->capacity, sizeof(Contact));
    contacts->recent = arena_push(arena, shot_capacity, sizeof(RecentContacts));
}

static uint32_t home_of(Handle shot, Handle enemy) {
    return (uint32_t)hash_scramble(hash_scramble(shot) ^ enemy);
}

/* The pair's place, or the empty one where it belongs. */
static Contact *find(const Contacts *contacts, Handle shot, Handle enemy) {
    uint32_t mask = contacts->capacity - 1;
    for (uint32_t place = home_of(shot, enemy);; place++) {
        Contact *contact = &contacts->table[place & mask];
        if (contact->shot == 0 || (contact->shot == shot && contact->enemy == enemy))
            return contact;
    }
}

/* Returns RECENT_CONTACTS when it is not there. */
static uint32_t find_recent(const RecentContacts *recent, Handle enemy) {
    uint32_t place = RECENT_CONTACTS;
    for (uint32_t i = 0; i < RECENT_CONTACTS; i++)
        place = recent->enemy[i] == enemy ? i : place;
    return place;
}

bool contacts_is_barred(const Contacts *contacts, Handle shot, Handle enemy, uint32_t tick) {
    const RecentContacts *recent = &contacts->recent[(uint32_t)shot];
    if (recent->shot != shot)
        return false;
    uint32_t place = find_recent(recent, enemy);
    if (place < RECENT_CONTACTS)
        return recent->until[place] > tick;
    return recent->has_more && find(contacts, shot, enemy)->until > tick;
}

static bool add_to_table(Contacts *contacts, Contact contact) {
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

bool contacts_add(Contacts *contacts, Contact contact, uint32_t tick) {
    RecentContacts *recent = &contacts->recent[(uint32_t)contact.shot];
    if (recent->shot != contact.shot)
        *recent = (RecentContacts){ .shot = contact.shot };

    uint32_t place = find_recent(recent, contact.enemy);
    if (place == RECENT_CONTACTS) {
        place = recent->oldest;
        if (recent->until[place] > tick) {
            if (!add_to_table(contacts, (Contact){ contact.shot, recent->enemy[place], recent->until[place] }))
                return false;
            recent->has_more = true;
        }
        recent->oldest = (place + 1) % RECENT_CONTACTS;
    }
    recent->enemy[place] = contact.enemy;
    recent->until[place] = contact.until;
    return true;
}

static bool still_matters(const World *world, const Contact *contact) {
    return contact->until > world->tick && handles_find(&world->shots.handles, contact->shot) != NO_SLOT &&
           handles_find(&world->enemies.handles, contact->enemy) != NO_SLOT;
}

/* Later entries move back into the hole, unless that would put them before the place where a search for them begins. */
static void remove_from_table(Contacts *contacts, uint32_t hole) {
    uint32_t mask = contacts->capacity - 1;
    Contact *table = contacts->table;
    for (uint32_t place = (hole + 1) & mask; table[place].shot != 0; place = (place + 1) & mask) {
        uint32_t from_home = (place - home_of(table[place].shot, table[place].enemy)) & mask;
        if (from_home >= ((place - hole) & mask)) {
            table[hole] = table[place];
            hole = place;
        }
    }
    table[hole] = (Contact){ 0 };
    contacts->count--;
}

void contacts_tidy(World *world) {
    Contacts *contacts = &world->contacts;
    if (contacts->count < contacts->capacity / 4)
        return;
    for (uint32_t visited = 0; visited < TIDIED_PER_TICK && visited < contacts->capacity; visited++) {
        uint32_t place = contacts->tidied++ & (contacts->capacity - 1);
        while (contacts->table[place].shot != 0 && !still_matters(world, &contacts->table[place]))
            remove_from_table(contacts, place);
    }
}
