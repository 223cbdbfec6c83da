#include "game/rules/kits.h"

#include "game/common/hero.h"
#include "game/rules/memory.h"
#include "game/rules/senses.h"
#include "game/trade.h"

void kit_give(Hero *hero, Kind trade) {
    const Item *holds = kind_info(trade_kit(trade))->holds;
    hero->trade = trade;
    hero->verb_uses = hero_verb_limit(hero);
    hero->weapon = holds[0];
    hero->met[trade] = hero->met[trade_kit(trade)] = true;
    for (int32_t i = 0; i < KIT_ITEMS && holds[i].kind; i++) {
        hero->met[holds[i].kind] = true;
        if (i > 0 && pack_has_room(hero, holds[i]))
            hero->pack[pack_slot_for(hero, holds[i])] = holds[i];
    }
}

static bool suits_kit(const Game *game, Point at) {
    const Spot spot = spot_at(game, at);
    EACH_DIRECTION(way)
        if (spot_at(game, point_step(at, way)).item.kind)
            return false;
    return spot.ground == GROUND_FLOOR && !spot.fixture && !spot.cover && !spot.item.kind &&
           is_vacant(game, at);
}

static bool takes_kit(const Game *game, Point at) {
    return spot_at(game, at).ground == GROUND_FLOOR && !spot_at(game, at).fixture &&
           !spot_at(game, at).item.kind && is_vacant(game, at);
}

/* A step apart, where the room is large enough. */
void kits_lay_out(Game *game) {
    Hero *hero = &game->hero;
    spread_from(game, game->layout.start);
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++) {
        const Kind kit = trade_kit(trade_kind(trade));
        Point at = first_reached(game, suits_kit);
        if (point_equal(at, NOWHERE) || room_at(game, at) != room_at(game, game->layout.start))
            at = first_reached(game, takes_kit);
        if (trade_kind(trade) != hero->trade && !point_equal(at, NOWHERE))
            set_item(game, at, one_of(kit));
        hero->met[kit] = true;
    }
    game->kits_lie_out = true;
}

static bool is_part_of(Kind kit, Item item) {
    for (int32_t i = 0; item.kind && i < KIT_ITEMS; i++)
        if (kind_info(kit)->holds[i].kind == item.kind)
            return true;
    return false;
}

/* Wherever the old kit's things have got to, they go back in it. */
void kit_exchange(Game *game) {
    Hero *hero = &game->hero;
    const Spot underfoot = spot_at(game, player_at(game));
    const Kind old = trade_kit(hero->trade), trade = kind_info(underfoot.item.kind)->trade;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        if (is_part_of(old, hero->pack[slot]) || kind_has(hero->pack[slot].kind, TAG_FLEETING))
            hero->pack[slot] = (Item){0};
    for (int32_t i = 0; i < size_area(game->size); i++) {
        Spot spot = grid_get(&game->spots, i);
        if ((spot.flags & SPOT_DROPPED) &&
            (is_part_of(old, spot.item) || kind_has(spot.item.kind, TAG_FLEETING))) {
            spot.item = (Item){0};
            spot.flags &= (uint16_t)~SPOT_DROPPED;
            grid_set(&game->spots, i, spot);
        }
    }
    const Item wielded = hero->weapon;
    kit_give(hero, trade);
    if (!is_part_of(old, wielded))
        item_drop(game, wielded, player_at(game), true);
    set_item(game, player_at(game), one_of(old));
    announce(game, (Event){.type = EVENT_SAID,
                           .what = trade,
                           .at = player_at(game),
                           .tone = TONE_LESSON,
                           .text = "You are {a}, who {does}"});
}

void kits_clear_if_left(Game *game) {
    if (!game->kits_lie_out || room_at(game, player_at(game)) == room_at(game, game->layout.start))
        return;
    game->kits_lie_out = false;
    for (int32_t i = 0; i < size_area(game->size); i++) {
        if (category_of(grid_get(&game->spots, i).item.kind) == CATEGORY_KIT)
            set_item(game, grid_point(game->size, i), (Item){0});
        if (category_of(grid_get(&game->memory, i).item.kind) == CATEGORY_KIT)
            forget_item(game, grid_point(game->size, i));
    }
}
