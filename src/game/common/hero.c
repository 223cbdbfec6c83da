/* The lists that say what an actor has: statuses, and what the player owns. */
#include "game/view.h"

#include <string.h>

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
