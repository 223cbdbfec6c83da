/* Using and dropping what is in the pack. */
#include "game/commands/handlers.h"

#include "game/common/pack_slots.h"
#include "game/rules/fight/blast.h"
#include "game/rules/hooks.h"
#include "game/rules/senses.h"

Refusal check_slot(const Game *game, Command command) {
    return unless(command.slot >= 0 && command.slot < PACK_SLOTS &&
                      game->hero.pack[command.slot].kind,
                  REFUSED_NO_ITEM);
}

Refusal check_use(const Game *game, Command command) {
    return view_check_use(&game->view, hero_item(&game->hero, command.slot).kind, command.target);
}

static void equip(Game *game, Item *worn, int32_t slot) {
    Hero *hero = &game->hero;
    const Item old = *worn;
    *worn = pack_remove(hero, slot);
    if (old.kind)
        hero->pack[slot] = old;
    announce(game, (Event){.type = EVENT_EQUIPPED,
                           .what = worn->kind,
                           .trait = worn->trait,
                           .at = player_at(game)});
    if (hero_has_outgrown(hero, old))
        do_drop(game, (Command){.slot = slot});
}

void do_use(Game *game, Command command) {
    Hero *hero = &game->hero;
    const Kind item = hero_item(hero, command.slot).kind;
    const KindInfo *info = kind_info(item);
    Item *worn = hero_place_for(hero, one_of(item));
    if (worn) {
        equip(game, worn, command.slot);
        return;
    }
    const Point at = info->aim == AIM_NONE ? player_at(game) : command.target;
    if (command.slot == VERB_SLOT) {
        hero->verb_uses--;
    } else {
        pack_remove(hero, command.slot);
        announce(game, (Event){.type = EVENT_USED, .what = item, .at = at});
    }
    if (point_distance(at, player_at(game)) > 1)
        announce(game, (Event){.type = EVENT_FLIGHT,
                               .who = KIND_PLAYER,
                               .what = item,
                               .from = player_at(game),
                               .at = at});
    const Point from = player_at(game);
    const int32_t uses = hero->verb_uses;
    set_off(game, item, at);
    /* A use that came to nothing has been given back. */
    if (command.slot == VERB_SLOT && hero->verb_uses == uses)
        run_hooks(game, ON_TRADE_USED, &game->actors[PLAYER], NULL, from);
}

void do_drop(Game *game, Command command) {
    Hero *hero = &game->hero;
    const Item slot = hero->pack[command.slot];
    announce(game, (Event){.type = EVENT_DROPPED,
                           .what = slot.kind,
                           .trait = slot.trait,
                           .amount = slot.count,
                           .at = player_at(game)});
    hero->pack[command.slot] = (Item){0};
    item_drop(game, slot, player_at(game), true);
}
