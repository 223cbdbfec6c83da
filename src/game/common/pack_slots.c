#include "game/common/pack_slots.h"

enum { WANTED_STACKS = 2 }; /* of one kind; more are taken only on purpose */

static bool is_alike(Item a, Item b) {
    return a.kind == b.kind && a.trait == b.trait;
}

bool pack_needs_slot(const Hero *hero, Item item) {
    const Category category = category_of(item.kind);
    return category == CATEGORY_WEAPON || category == CATEGORY_CONSUMABLE ||
           (category == CATEGORY_ARMOUR && hero->armour.kind);
}

/* The stack that it would join, or else the first empty slot, or NO_SLOT. */
static int32_t pack_slot_for(const Hero *hero, Item item) {
    int32_t empty = NO_SLOT;
    for (int32_t i = PACK_SLOTS - 1; i >= 0; i--) {
        const Item stack = hero->pack[i];
        if (is_alike(stack, item) && category_of(item.kind) == CATEGORY_CONSUMABLE &&
            stack.count < SLOT_STACK)
            return i;
        empty = stack.kind ? empty : i;
    }
    return empty;
}

/* A trade's tool comes before the first act's gear. */
static int32_t grade_of(Kind gear) {
    return kind_has(gear, TAG_UNDEALT) ? -1 : kind_info(gear)->act;
}

bool hero_has_outgrown(const Hero *hero, Item item) {
    const Item used = category_of(item.kind) == CATEGORY_WEAPON ? hero->weapon : hero->armour;
    return kind_is_gear(item.kind) && used.kind && !item.trait &&
           kind_has(item.kind, TAG_SHOOTS) == kind_has(used.kind, TAG_SHOOTS) &&
           grade_of(item.kind) < grade_of(used.kind);
}

int32_t pack_count(const Hero *hero, Item item) {
    int32_t count = 0;
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        count += is_alike(hero->pack[i], item) ? hero->pack[i].count : 0;
    return count;
}

bool pack_wants(const Hero *hero, Item item) {
    const int32_t carried = pack_count(hero, item);
    if (category_of(item.kind) == CATEGORY_CONSUMABLE)
        return carried < WANTED_STACKS * SLOT_STACK;
    return carried == 0 && category_of(item.kind) != CATEGORY_KIT &&
           !is_alike(item, hero->weapon) && !is_alike(item, hero->armour) &&
           !hero_has_outgrown(hero, item);
}

bool pack_has_room(const Hero *hero, Item item) {
    return !pack_needs_slot(hero, item) || pack_slot_for(hero, item) != NO_SLOT;
}

/* The smallest stack of the same consumable, or else the slot itself. */
static int32_t smallest_like(const Hero *hero, int32_t slot) {
    const Item item = hero->pack[slot];
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        if (is_alike(hero->pack[i], item) && hero->pack[i].count < hero->pack[slot].count)
            slot = i;
    return slot;
}

void pack_insert(Hero *hero, Item item) {
    Item *stack = &hero->pack[pack_slot_for(hero, item)];
    *stack = (Item){item.kind, item.trait, (uint16_t)(stack->count + 1)};
}

Item pack_remove(Hero *hero, int32_t slot) {
    Item item = hero->pack[slot];
    slot = smallest_like(hero, slot);
    if (--hero->pack[slot].count == 0)
        hero->pack[slot] = (Item){0};
    item.count = 1;
    return item;
}

Item *hero_place_for(Hero *hero, Item gear) {
    const Category category = category_of(gear.kind);
    return category == CATEGORY_WEAPON   ? &hero->weapon
           : category == CATEGORY_ARMOUR ? &hero->armour
                                         : NULL;
}
