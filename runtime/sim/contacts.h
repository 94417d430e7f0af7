/* Remembers which shot has hit which enemy, so that a piercing shot hits each once, or once in its re-hit delay.
 * Each shot keeps its last few contacts to itself, and older ones go to a table that all share. When that is full a
 * new contact is refused and counted, and that hit does not land. */
#pragma once

#include "sim/types.h"

enum {
    RECENT_CONTACTS = 4
};

typedef struct {
    Handle shot, enemy;
    uint32_t until;
} Contact;

typedef struct {
    Handle shot;
    Handle enemy[RECENT_CONTACTS];
    uint32_t until[RECENT_CONTACTS];
    uint32_t oldest;
    bool has_more; /* in the table */
} RecentContacts;

typedef struct {
    RecentContacts *recent; /* by the shot's slot */
    Contact *table;         /* open addressing; an empty place has no shot */
    uint32_t capacity, count;
    uint32_t refused;
    uint32_t tidied; /* the place that tidying has reached */
} Contacts;

void contacts_init(Contacts *contacts, Arena *arena, uint32_t shot_capacity);
bool contacts_is_barred(const Contacts *contacts, Handle shot, Handle enemy, uint32_t tick);
bool contacts_add(Contacts *contacts, Contact contact, uint32_t tick);

/* Once the table is a quarter full, clears a part of it of contacts that have run out or whose shot or enemy is gone.
 */
void contacts_tidy(World *world);
