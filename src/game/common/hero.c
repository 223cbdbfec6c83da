/* The lists that say what an actor has: statuses, and the player's pack and other belongings. */
#include "game/common/hero.h"

#include <string.h>

enum { WANTED_STACKS = 2 }; /* of one kind; more are taken only on purpose */

int32_t status_turns(const Statuses *statuses, Kind status) {
    for (int32_t i = 0; i < statuses->count; i++)
        if (statuses->items[i].kind == status)
            return statuses->items[i].turns;
    return 0;
}

void status_set(Statuses *statuses, Kind status, int32_t turns) {
    Statuses others = {0};
    for (int32_t i = 0; i < statuses->count; i++)
        if (statuses->items[i].kind != status)
            others.items[others.count++] = statuses->items[i];
    *statuses = others;
    if (turns == 0 || statuses->count == MAX_STATUSES)
        return;
    int32_t place = statuses->count++;
    for (; place > 0 && statuses->items[place - 1].kind > status; place--)
        statuses->items[place] = statuses->items[place - 1];
    statuses->items[place] = (Affliction){status, turns};
}

Item hero_item(const Hero *hero, int32_t slot) {
    if (slot == VERB_SLOT)
        return (Item){.kind = (KindId)hero->trade, .count = (uint16_t)hero->verb_uses};
    return slot >= 0 && slot < PACK_SLOTS ? hero->pack[slot] : (Item){0};
}

bool hero_slot_is_first(const Hero *hero, int32_t slot) {
    for (int32_t earlier = 0; earlier < slot && slot != VERB_SLOT; earlier++)
        if (hero->pack[earlier].kind == hero->pack[slot].kind)
            return false;
    return true;
}

int32_t hero_verb_limit(const Hero *hero) {
    int32_t uses = kind_info(hero->trade)->uses + hero->more_uses;
    for (int32_t i = 0; i < hero->owned_count; i++)
        uses += kind_info(hero->owned[i])->uses;
    return uses;
}

Start hero_start(const Hero *hero) {
    return (Start){.trade = trade_number(hero->trade), .rank = hero->rank};
}

int32_t view_rank_earned(const View *view) {
    return min32(LAST_RANK, view->hero.rank + (view->phase == PHASE_WON));
}

void close_call_keep(CloseCall *closest, CloseCall call) {
    if (call.depth && (!closest->depth || (int64_t)call.health * closest->max_health <
                                              (int64_t)closest->health * call.max_health))
        *closest = call;
}

bool hero_owns(const Hero *hero, Kind kind) {
    for (int32_t i = 0; i < hero->owned_count; i++)
        if (hero->owned[i] == kind)
            return true;
    return false;
}

bool hero_has_prize(const Hero *hero) {
    for (int32_t i = 0; i < hero->owned_count; i++)
        if (category_of(hero->owned[i]) == CATEGORY_PRIZE)
            return true;
    return false;
}

void hero_gain(Hero *hero, Kind kind) {
    if (hero_owns(hero, kind) || hero->owned_count == MAX_OWNED)
        return;
    int32_t place = hero->owned_count++;
    for (; place > 0 && hero->owned[place - 1] > kind; place--)
        hero->owned[place] = hero->owned[place - 1];
    hero->owned[place] = kind;
}

void hero_lose(Hero *hero, Kind kind) {
    int32_t kept = 0;
    for (int32_t i = 0; i < hero->owned_count; i++)
        if (hero->owned[i] != kind)
            hero->owned[kept++] = hero->owned[i];
    memset(hero->owned + kept, 0, (size_t)(hero->owned_count - kept) * sizeof *hero->owned);
    hero->owned_count = kept;
}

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
