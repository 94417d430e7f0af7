/* Remembers which shot has hit which enemy, so that a piercing shot hits each once, or once in its re-hit delay.
 * When it is full a new contact is refused and counted, and that hit does not land. */
#pragma once

#include "sim/types.h"

typedef struct {
    Handle shot, enemy;
    uint32_t until;
} Contact;

typedef struct {
    Contact *table; /* open addressing; an empty place has no shot */
    uint32_t capacity, count;
    uint32_t refused;
    uint32_t tidy_at; /* the earliest tick */
} Contacts;

void contacts_init(Contacts *contacts, Arena *arena, uint32_t at_least);
bool contacts_is_barred(const Contacts *contacts, Handle shot, Handle enemy, uint32_t tick);
bool contacts_add(Contacts *contacts, Contact contact);

/* Once it is half full, forgets contacts that have run out or whose shot or enemy is gone. */
void contacts_tidy(World *world);
