/* The two halves of each command. commands.c pairs them up. */
#ifndef GAME_COMMANDS_HANDLERS_H
#define GAME_COMMANDS_HANDLERS_H

#include "game/state.h"

typedef Refusal Check(const Game *game, Command command);

/* Carries out a command that has passed its check. */
typedef void Act(Game *game, Command command);

static inline Refusal unless(bool allowed, Refusal refusal) {
    return allowed ? ACCEPTED : refusal;
}

/* move.c */
Check check_move, check_strike;
Act do_move, do_strike;

/* items.c */
Check check_use, check_slot;
Act do_use, do_drop;

/* nearby.c */
Check check_take, check_shut, check_pull, check_tip, check_rob, check_reopen;
Act do_take, do_shut, do_pull, do_tip, do_rob, do_reopen;

/* wager.c */
Check check_wager;
Act do_wager;

/* progress.c */
Check check_descend, check_choose, check_reveal, check_follow;
Act do_descend, do_choose, do_reveal, do_follow, do_abandon;

#endif
