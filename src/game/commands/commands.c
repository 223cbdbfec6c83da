#include "game/commands/commands.h"

#include "game/commands/handlers.h"
#include "game/rules/world.h"

static const struct {
    Check *check;
    Act *perform;
    bool at_hand; /* its target must be underfoot or next to the player */

} COMMANDS[COMMAND_COUNT] = {
    [COMMAND_MOVE] = {.check = check_move, .perform = do_move},
    [COMMAND_STRIKE] = {.check = check_strike, .perform = do_strike},
    [COMMAND_USE] = {.check = check_use, .perform = do_use},
    [COMMAND_DROP] = {.check = check_slot, .perform = do_drop},
    [COMMAND_TAKE] = {.check = check_take, .perform = do_take, .at_hand = true},
    [COMMAND_SHUT] = {.check = check_shut, .perform = do_shut, .at_hand = true},
    [COMMAND_PULL] = {.check = check_pull, .perform = do_pull, .at_hand = true},
    [COMMAND_TIP] = {.check = check_tip, .perform = do_tip, .at_hand = true},
    [COMMAND_ROB] = {.check = check_rob, .perform = do_rob, .at_hand = true},
    [COMMAND_REOPEN] = {.check = check_reopen, .perform = do_reopen, .at_hand = true},
    [COMMAND_WAGER] = {.check = check_wager, .perform = do_wager, .at_hand = true},
    [COMMAND_DESCEND] = {.check = check_descend, .perform = do_descend},
    [COMMAND_CHOOSE] = {.check = check_choose, .perform = do_choose},
    [COMMAND_REVEAL] = {.check = check_reveal, .perform = do_reveal},
    [COMMAND_ABANDON] = {.perform = do_abandon},
    [COMMAND_FOLLOW] = {.check = check_follow, .perform = do_follow},
};

Refusal command_check(const Game *game, Command command) {
    const Phase phase = game->phase;
    const bool timely =
        command.type == COMMAND_ABANDON
            ? !phase_is_over(phase)
            : phase == (command.type == COMMAND_CHOOSE ? PHASE_CHOOSING : PHASE_PLAYING);
    if ((uint32_t)command.type >= COMMAND_COUNT || !timely)
        return REFUSED_NOT_NOW;
    const Rect hand = rect_around(player_at(game), 1);
    if (COMMANDS[command.type].at_hand && !rect_contains(hand, command.target))
        return REFUSED_NOTHING_THERE;
    return COMMANDS[command.type].check ? COMMANDS[command.type].check(game, command) : ACCEPTED;
}

void command_perform(Game *game, Command command) {
    if (COMMANDS[command.type].perform)
        COMMANDS[command.type].perform(game, command);
}

static Kind subject_of(const Game *game, Command command) {
    if (command.type == COMMAND_ROB)
        return view_monster_at(&game->view, command.target)->kind;
    const Spot spot = spot_at(game, command.target);
    return command.type == COMMAND_TAKE   ? spot.item.kind
           : command.type == COMMAND_SHUT ? KIND_NONE
                                          : spot.fixture;
}

/* A refusal that tells the player something is offered too. */
static void offer_all_at(Game *game, Point target) {
    View *view = &game->view;
    const Spot spot = spot_at(game, target);
    const bool plain = spot.ground != GROUND_DOOR_OPEN && spot.ground != GROUND_RUBBLE &&
                       !spot.item.kind && !spot.fixture;
    if (plain && !view_monster_at(view, target))
        return;
    for (int32_t i = 0; i < view->terms_count && view->offer_count < MAX_OFFERS; i++)
        if (point_equal(view->terms[i].at, target))
            view->offers[view->offer_count++] =
                (Offer){wager_command(&view->terms[i]), spot.fixture};
    for (CommandType type = COMMAND_TAKE; type < COMMAND_WAGER && view->offer_count < MAX_OFFERS;
         type++) {
        const Command command = {.type = type, .target = target};
        const Refusal refusal = COMMANDS[type].check(game, command);
        if (refusal == ACCEPTED || refusal == REFUSED_HOLDS_FAST || refusal == REFUSED_PACK_FULL ||
            refusal == REFUSED_KIT_SPENT)
            view->offers[view->offer_count++] = (Offer){command, subject_of(game, command)};
    }
}

void list_offers(Game *game) {
    View *view = &game->view;
    view->offer_count = 0;
    if (view->phase != PHASE_PLAYING)
        return;
    if (spot_at(game, view->at).ground == GROUND_STAIRS)
        view->offers[view->offer_count++] =
            (Offer){.command = {.type = COMMAND_DESCEND, .target = view->at}};
    offer_all_at(game, view->at);
    EACH_DIRECTION(way)
        offer_all_at(game, point_step(view->at, way));
}
