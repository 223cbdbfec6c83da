/* Acting on what is underfoot or next to the player. */
#include "acts.h"

#include "collapse.h"
#include "combat.h"
#include "effects.h"
#include "noise.h"
#include "pack.h"
#include "senses.h"

Refusal check_take(const Game *game, Command command) {
    const Kind item = spot_at(game, command.target)->item;
    if (!item || !point_equal(command.target, player_at(game)))
        return REFUSED_NOTHING_THERE;
    return unless(pack_has_room(&game->view.hero, item), REFUSED_PACK_FULL);
}

void do_take(Game *game, Command command) {
    (void)command;
    pack_take(game);
}

Refusal check_shut(const Game *game, Command command) {
    if (spot_at(game, command.target)->ground != GROUND_DOOR_OPEN)
        return REFUSED_NOTHING_THERE;
    return unless(is_vacant(game, command.target), REFUSED_DOOR_BLOCKED);
}

void do_shut(Game *game, Command command) {
    spot_at(game, command.target)->ground = GROUND_DOOR_SHUT;
    spot_changed(game, command.target);
    announce(game, (Event){.type = EVENT_SHUT, .at = command.target});
}

Refusal check_pull(const Game *game, Command command) {
    const bool inside =
        room_at(game, player_at(game)) == NO_ROOM && !point_equal(player_at(game), command.target);
    if (spot_at(game, command.target)->fixture != KIND_KEYSTONE || inside)
        return REFUSED_NOTHING_THERE;
    return unless(corridor_can_fall(game, corridor_at(game, command.target)), REFUSED_HOLDS_FAST);
}

void do_pull(Game *game, Command command) {
    corridor_fall(game, corridor_at(game, command.target), blow_of(KIND_KEYSTONE));
    make_noise(game, player_at(game), content(KIND_KEYSTONE)->loudness);
}

Refusal check_tip(const Game *game, Command command) {
    const Content *fixture = content(spot_at(game, command.target)->fixture);
    return unless(fixture->info.category == CATEGORY_FURNITURE && fixture->effect,
                  REFUSED_NOTHING_THERE);
}

void do_tip(Game *game, Command command) {
    const Kind vessel = spot_at(game, command.target)->fixture;
    spot_at(game, command.target)->fixture = KIND_NONE;
    spot_changed(game, command.target);
    announce(game, (Event){.type = EVENT_TIPPED, .what = vessel, .at = command.target});
    set_off(game, vessel, command.target);
}

Refusal check_rob(const Game *game, Command command) {
    const Sighting *mark = view_monster_at(&game->view, command.target);
    if (!mark || !mark->carries || mark->carries == KIND_PLUMB || mark->mood >= MOOD_HUNTING)
        return REFUSED_NOTHING_THERE;
    return unless(pack_has_room(&game->view.hero, mark->carries), REFUSED_PACK_FULL);
}

void do_rob(Game *game, Command command) {
    Actor *mark = actor_at(game, command.target);
    announce(game, (Event){.type = EVENT_STOLE,
                           .who = KIND_PLAYER,
                           .whom = mark->kind,
                           .what = mark->carries,
                           .at = mark->at});
    pack_add(game, mark->carries);
    mark->carries = KIND_NONE;
}

Refusal check_reopen(const Game *game, Command command) {
    return unless(spot_at(game, command.target)->ground == GROUND_RUBBLE &&
                      corridor_at(game, command.target) != NO_CORRIDOR &&
                      room_at(game, player_at(game)) != NO_ROOM &&
                      hero_owns(game, KIND_MASONS_THUMB) && !game->reopened,
                  REFUSED_NOTHING_THERE);
}

void do_reopen(Game *game, Command command) {
    game->reopened = true;
    corridor_reopen(game, corridor_at(game, command.target));
}
