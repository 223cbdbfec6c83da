#include "pack.h"

#include "effects.h"
#include "knowledge.h"
#include "senses.h"

enum { NO_SLOT = -1 };

static bool needs_slot(const Hero *hero, Kind item) {
    const Category category = category_of(item);
    return category == CATEGORY_WEAPON || category == CATEGORY_CONSUMABLE ||
           (category == CATEGORY_ARMOUR && hero->armour);
}

static int32_t slot_for(const Hero *hero, Kind item) {
    int32_t empty = NO_SLOT;
    for (int32_t i = PACK_SLOTS - 1; i >= 0; i--) {
        const Slot slot = hero->pack[i];
        if (slot.kind == item && category_of(item) == CATEGORY_CONSUMABLE &&
            slot.count < SLOT_STACK)
            return i;
        empty = slot.kind ? empty : i;
    }
    return empty;
}

bool pack_wants(const Hero *hero, Kind item) {
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        if (hero->pack[i].kind == item && category_of(item) != CATEGORY_CONSUMABLE)
            return false;
    return item != hero->weapon && item != hero->armour;
}

bool pack_has_room(const Hero *hero, Kind item) {
    return !needs_slot(hero, item) || slot_for(hero, item) != NO_SLOT;
}

void pack_add(Game *game, Kind item) {
    Hero *hero = &game->view.hero;
    EventType told = EVENT_TOOK;
    if (needs_slot(hero, item)) {
        Slot *slot = &hero->pack[slot_for(hero, item)];
        *slot = (Slot){item, slot->count + 1};
    } else if (category_of(item) == CATEGORY_ARMOUR) {
        hero->armour = item;
        told = EVENT_EQUIPPED;
    } else if (category_of(item) == CATEGORY_UPGRADE) {
        set_off(game, item, player_at(game));
        told = EVENT_UPGRADED;
    } else {
        hero->owns[item] = true;
    }
    announce(game, (Event){.type = told, .who = KIND_PLAYER, .what = item, .at = player_at(game)});
    meet(game, item, player_at(game));
}

Kind pack_remove(Hero *hero, int32_t slot) {
    const Kind item = hero->pack[slot].kind;
    if (--hero->pack[slot].count <= 0)
        hero->pack[slot] = (Slot){0};
    return item;
}

void pack_take(Game *game) {
    Spot *spot = spot_at(game, player_at(game));
    pack_add(game, spot->item);
    spot->item = KIND_NONE;
    spot->flags &= (uint8_t)~SPOT_DROPPED;
}

void pack_gather(Game *game) {
    const Spot *spot = spot_at(game, player_at(game));
    const Hero *hero = &game->view.hero;
    if (!spot->item || (spot->flags & SPOT_DROPPED) || !pack_wants(hero, spot->item))
        return;
    if (pack_has_room(hero, spot->item))
        pack_take(game);
    else
        announce(game, (Event){.type = EVENT_PACK_FULL, .what = spot->item, .at = player_at(game)});
}
