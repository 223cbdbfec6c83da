/* Acting on what is underfoot or next to the player. */
#include "game/commands/handlers.h"

#include "game/rules/fight/blast.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/ground/knock.h"
#include "game/rules/hooks.h"
#include "game/rules/kits.h"
#include "game/rules/noise.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"
#include "game/view/damage.h"

Refusal check_take(const Game *game, Command command) {
    const Item item = spot_at(game, command.target).item;
    if (!item.kind || !point_equal(command.target, player_at(game)))
        return REFUSED_NOTHING_THERE;
    if (category_of(item.kind) == CATEGORY_KIT)
        return unless(kit_is_whole(game), REFUSED_KIT_SPENT);
    return unless(pack_has_room(&game->hero, item) || kind_is_gear(item.kind), REFUSED_PACK_FULL);
}

void do_take(Game *game, Command command) {
    if (category_of(spot_at(game, command.target).item.kind) == CATEGORY_KIT)
        kit_exchange(game);
    else
        pack_take(game);
}

Refusal check_shut(const Game *game, Command command) {
    if (spot_at(game, command.target).ground != GROUND_DOOR_OPEN)
        return REFUSED_NOTHING_THERE;
    return unless(is_vacant(game, command.target), REFUSED_DOOR_BLOCKED);
}

void do_shut(Game *game, Command command) {
    set_ground(game, command.target, GROUND_DOOR_SHUT);
    announce(game, (Event){.type = EVENT_SHUT, .at = command.target});
    run_hooks(game, ON_DOOR_MOVED, &game->actors[PLAYER], NULL, command.target);
}

Refusal check_pull(const Game *game, Command command) {
    const bool inside =
        room_at(game, player_at(game)) == NO_ROOM && !point_equal(player_at(game), command.target);
    if (!spot_has_keystone(spot_at(game, command.target)) || inside)
        return REFUSED_NOTHING_THERE;
    return unless(corridor_can_fall(game, corridor_at(game, command.target)), REFUSED_HOLDS_FAST);
}

void do_pull(Game *game, Command command) {
    const Kind keystone = spot_at(game, command.target).fixture;
    corridor_fall(game, corridor_at(game, command.target), blow_of(keystone));
    make_noise(game, player_at(game), kind_info(keystone)->loudness);
}

Refusal check_tip(const Game *game, Command command) {
    const KindInfo *fixture = kind_info(spot_at(game, command.target).fixture);
    return unless(fixture->category == CATEGORY_FURNITURE && fixture->effect && !fixture->wager,
                  REFUSED_NOTHING_THERE);
}

void do_tip(Game *game, Command command) {
    const Kind vessel = spot_at(game, command.target).fixture;
    if (kind_has(vessel, TAG_KNOCKED)) {
        knock(game, command.target);
        return;
    }
    set_fixture(game, command.target, KIND_NONE);
    announce(game, (Event){.type = EVENT_TIPPED, .what = vessel, .at = command.target});
    set_off(game, vessel, command.target);
}

Refusal check_rob(const Game *game, Command command) {
    const Sighting *victim = view_monster_at(&game->view, command.target);
    if (!victim || !victim->carries.kind || kind_has(victim->carries.kind, TAG_UNIQUE) ||
        !mood_is_unaware(victim->mood))
        return REFUSED_NOTHING_THERE;
    return unless(pack_has_room(&game->hero, victim->carries), REFUSED_PACK_FULL);
}

void do_rob(Game *game, Command command) {
    Actor *victim = actor_at(game, command.target);
    announce(game, (Event){.type = EVENT_STOLE,
                           .who = KIND_PLAYER,
                           .whom = victim->kind,
                           .what = victim->carries.kind,
                           .trait = victim->carries.trait,
                           .at = victim->at});
    pack_add(game, victim->carries);
    victim->carries = (Item){0};
}

Refusal check_reopen(const Game *game, Command command) {
    return unless(spot_at(game, command.target).ground == GROUND_RUBBLE &&
                      corridor_at(game, command.target) != NO_CORRIDOR &&
                      room_at(game, player_at(game)) != NO_ROOM &&
                      hero_owns(&game->hero, KIND_MASONS_THUMB) && !game->reopened,
                  REFUSED_NOTHING_THERE);
}

void do_reopen(Game *game, Command command) {
    game->reopened = true;
    corridor_reopen(game, corridor_at(game, command.target));
}
