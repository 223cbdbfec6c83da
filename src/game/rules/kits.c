#include "game/rules/kits.h"

#include "game/common/pack_slots.h"
#include "game/rules/memory.h"
#include "game/rules/senses.h"
#include "game/trade.h"

void kit_give(Hero *hero, Kind trade) {
    const Item *holds = kind_info(trade_kit(trade))->holds;
    hero->trade = trade;
    hero->verb_uses = hero_verb_limit(hero);
    hero->weapon = holds[0];
    hero->met[trade] = hero->met[trade_kit(trade)] = hero->met[holds[0].kind] = true;
    for (int32_t i = 1; i < KIT_ITEMS && holds[i].kind; i++) {
        hero->met[holds[i].kind] = true;
        for (int32_t n = 0; n < holds[i].count && pack_has_room(hero, holds[i]); n++)
            pack_insert(hero, holds[i]);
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
static void lay_out(Game *game) {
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
}

void kits_lay_out(Game *game, bool trade_is_fixed) {
    static const char FIXED[] = "You are {a}, like every player today.";
    static const char FREE[] =
        "You are {a}. For another trade, take another kit ( before you leave.";
    if (!trade_is_fixed)
        lay_out(game);
    game->kits_lie_out = true;
    say_about(game, game->hero.trade, TONE_LESSON, trade_is_fixed ? FIXED : FREE);
}

static int32_t count_in(Item stack, Kind kind) {
    return stack.kind == kind ? stack.count : 0;
}

/* Those that the player wields, carries or has put down. */
static int32_t count_owned(const Game *game, Kind kind) {
    int32_t count = count_in(game->hero.weapon, kind);
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        count += count_in(game->hero.pack[slot], kind);
    for (int32_t i = 0; i < size_area(game->size); i++)
        if (grid_get(&game->spots, i).flags & SPOT_DROPPED)
            count += count_in(grid_get(&game->spots, i).item, kind);
    return count;
}

bool kit_is_whole(const Game *game) {
    const Item *holds = kind_info(trade_kit(game->hero.trade))->holds;
    for (int32_t i = 0; i < KIT_ITEMS; i++)
        if (count_owned(game, holds[i].kind) < holds[i].count)
            return false;
    return true;
}

/* Moves as much of a stack as is owed, and returns whether that has emptied it. */
static bool repay(Item *owed, Item *stack) {
    const int32_t paid = min32(owed->count, count_in(*stack, owed->kind));
    owed->count = (uint16_t)(owed->count - paid);
    stack->count = (uint16_t)(stack->count - paid);
    if (stack->count == 0)
        *stack = (Item){0};
    return paid > 0 && stack->count == 0;
}

/* From wherever the player has put it. Any more of its kind that were found are theirs to keep. */
static void take_back(Game *game, Item owed) {
    repay(&owed, &game->hero.weapon);
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        repay(&owed, &game->hero.pack[slot]);
    for (int32_t i = 0; i < size_area(game->size); i++) {
        Spot spot = grid_get(&game->spots, i);
        if ((spot.flags & SPOT_DROPPED) && repay(&owed, &spot.item))
            spot.flags &= (uint16_t)~SPOT_DROPPED;
        grid_set(&game->spots, i, spot);
    }
}

void kit_exchange(Game *game) {
    Hero *hero = &game->hero;
    const Kind old = trade_kit(hero->trade);
    const Kind trade = kind_info(spot_at(game, player_at(game)).item.kind)->trade;
    const int32_t uses_spent = hero_verb_limit(hero) - hero->verb_uses;
    for (int32_t i = 0; i < KIT_ITEMS; i++)
        take_back(game, kind_info(old)->holds[i]);
    if (hero->weapon.kind)
        item_drop(game, hero->weapon, player_at(game), true);
    kit_give(hero, trade);
    hero->verb_uses = max32(0, hero->verb_uses - uses_spent);
    set_item(game, player_at(game), one_of(old));
    say_about(game, trade, TONE_GOOD, "You are {a}, who {does}");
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
