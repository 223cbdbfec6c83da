#include "game/rules/pack.h"

#include "game/preview.h"
#include "game/rules/fight/blast.h"
#include "game/rules/senses.h"

void pack_add(Game *game, Item item) {
    Hero *hero = &game->hero;
    /* A relic that was taken from an offer may turn up again. */
    if (category_of(item.kind) == CATEGORY_RELIC && hero_owns(hero, item.kind))
        item = one_of(KIND_GUILD_TOKEN);
    const KindInfo *row = kind_info(item.kind);
    const Point at = player_at(game);
    EventType told = EVENT_TOOK;
    if (pack_needs_slot(hero, item)) {
        pack_insert(hero, item);
    } else if (row->category == CATEGORY_ARMOUR) {
        hero->armour = item;
        told = EVENT_EQUIPPED;
    } else if (item.kind == KIND_GUILD_TOKEN && !hero_owns(hero, item.kind)) {
        hero_gain(hero, item.kind);
    } else if (row->category == CATEGORY_UPGRADE && row->effect) {
        set_off(game, item.kind, at);
        told = kind_has(item.kind, TAG_UNDEALT) ? EVENT_UPGRADED : EVENT_TOOK;
    } else {
        hero_gain(hero, item.kind);
        told = row->category == CATEGORY_UPGRADE ? EVENT_UPGRADED : told;
        hero->verb_uses += row->uses;
        Hook *begin = kind_hook(item.kind, ON_LEVEL_BEGUN);
        if (begin)
            begin(game, (HookCall){.source = item.kind, .bearer = &game->actors[PLAYER], .at = at});
    }
    announce(
        game,
        (Event){
            .type = told, .who = KIND_PLAYER, .what = item.kind, .trait = item.trait, .at = at});
    meet(game, item.kind, at);
    meet(game, item.trait, at);
}

static void swap_gear(Game *game, Point at, Item found) {
    Item *place = hero_place_for(&game->hero, found);
    const Item old = *place;
    *place = found;
    set_item(game, at, (Item){0});
    item_drop(game, old, at, true);
    announce(game, (Event){.type = EVENT_DROPPED, .what = old.kind, .trait = old.trait, .at = at});
    announce(game,
             (Event){.type = EVENT_EQUIPPED, .what = found.kind, .trait = found.trait, .at = at});
    meet(game, found.trait, at);
}

void pack_take(Game *game) {
    const Point at = player_at(game);
    Item left = spot_at(game, at).item;
    if (!pack_has_room(&game->hero, left)) {
        swap_gear(game, at, left);
        return;
    }
    const Item one = {left.kind, left.trait, 1};
    do
        pack_add(game, one);
    while (--left.count > 0 && pack_has_room(&game->hero, one));
    set_item(game, at, left.count > 0 ? left : (Item){0});
    grid_clear_flags(&game->spots, grid_index(game->size, at), SPOT_DROPPED);
}

/* One who has gone to a prize wants it, however many they carry. */
static bool is_prize_of_supplies(const Game *game, Point at) {
    for (int32_t i = 0; i < game->treasure_count; i++) {
        const Treasure *treasure = &game->treasures[i];
        if (treasure->fate == FATE_WAITING && point_equal(treasure->at, at))
            return category_of(treasure->item.kind) == CATEGORY_CONSUMABLE;
    }
    return false;
}

void pack_gather(Game *game) {
    const Spot spot = spot_at(game, player_at(game));
    const Hero *hero = &game->hero;
    if (!spot.item.kind || (spot.flags & SPOT_DROPPED) ||
        category_of(spot.item.kind) == CATEGORY_KIT)
        return;
    if (!pack_wants(hero, spot.item) && !is_prize_of_supplies(game, player_at(game)))
        say_about(game, spot.item.kind, TONE_PLAIN, "You have no need of {what}, and leave it.");
    else if (pack_has_room(hero, spot.item))
        pack_take(game);
    else
        announce(game, (Event){.type = EVENT_PACK_FULL,
                               .what = spot.item.kind,
                               .trait = spot.item.trait,
                               .at = player_at(game)});
}

static bool was_just_taken(const Game *game, Kind kind) {
    for (int32_t i = 0; i < game->events->count; i++)
        if (game->events->items[i].type == EVENT_TOOK && game->events->items[i].what == kind)
            return true;
    return false;
}

void pack_redeem(Game *game) {
    if (!hero_owns(&game->hero, KIND_GUILD_TOKEN) || game->choices[0])
        return;
    if (!view_is_in_fight(&game->view)) {
        hero_lose(&game->hero, KIND_GUILD_TOKEN);
        set_off(game, KIND_GUILD_TOKEN, player_at(game));
    } else if (was_just_taken(game, KIND_GUILD_TOKEN)) {
        say(game, TONE_PLAIN, "You will choose its reward when the fight is over.");
    }
}
