/* Using and dropping what is in the pack. */
#include "acts.h"

#include "effects.h"
#include "pack.h"
#include "senses.h"

Refusal check_slot(const Game *game, Command command) {
    return unless(command.slot >= 0 && command.slot < PACK_SLOTS &&
                      game->view.hero.pack[command.slot].kind,
                  REFUSED_NO_ITEM);
}

Refusal check_use(const Game *game, Command command) {
    if (check_slot(game, command) != ACCEPTED)
        return REFUSED_NO_ITEM;
    const View *view = &game->view;
    const Kind item = view->hero.pack[command.slot].kind;
    if (item == KIND_POULTICE)
        return unless(view->health < view->max_health, REFUSED_UNHURT);
    if (item == KIND_RECALL_CHALK)
        return unless(ground_is_door(view_spot(view, game->last_doorway).ground),
                      REFUSED_NO_DOORWAY);
    Flight flight;
    return kind_info(item)->aim == AIM_NONE ? ACCEPTED
                                            : view_aim(view, item, command.target, &flight);
}

static void equip(Game *game, Kind *worn, int32_t slot) {
    Hero *hero = &game->view.hero;
    const Kind old = *worn;
    *worn = pack_remove(hero, slot);
    if (old)
        hero->pack[slot] = (Slot){old, 1};
    announce(game, (Event){.type = EVENT_EQUIPPED, .what = *worn, .at = player_at(game)});
}

void do_use(Game *game, Command command) {
    Hero *hero = &game->view.hero;
    const Kind item = hero->pack[command.slot].kind;
    const KindInfo *info = kind_info(item);
    if (info->category != CATEGORY_CONSUMABLE) {
        equip(game, info->category == CATEGORY_WEAPON ? &hero->weapon : &hero->armour,
              command.slot);
        return;
    }
    const Point at = info->aim == AIM_NONE ? player_at(game) : command.target;
    pack_remove(hero, command.slot);
    announce(game, (Event){.type = EVENT_USED, .what = item, .at = at});
    if (point_distance(at, player_at(game)) > 1)
        announce(game, (Event){.type = EVENT_FLIGHT,
                               .who = KIND_PLAYER,
                               .what = item,
                               .from = player_at(game),
                               .at = at});
    set_off(game, item, at);
}

void do_drop(Game *game, Command command) {
    Hero *hero = &game->view.hero;
    const Slot slot = hero->pack[command.slot];
    announce(game, (Event){.type = EVENT_DROPPED,
                           .what = slot.kind,
                           .amount = slot.count,
                           .at = player_at(game)});
    while (hero->pack[command.slot].kind)
        item_drop(game, pack_remove(hero, command.slot), player_at(game), true);
}
