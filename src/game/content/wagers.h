/* The terms of each wager, and what its monsters and statuses do. The rows are in wagers.def. */
#ifndef GAME_CONTENT_WAGERS_H
#define GAME_CONTENT_WAGERS_H

#include "game/rules/wager.h"

#define WAGER(title, colour, terms, text)                                                          \
    FURNITURE(title, '7', u'π', colour, text), .wager = &(terms)

/* Stands in for a wager whose level turns out to lack what it needs. */
#define ALWAYS_POSSIBLE KIND_BELL_PEG

/* wagers/plinths.c: the prize comes at once, and the price with it. */
extern const Wager ONE_OF_THREE, PULL_THE_BUNG, WAKE_THE_GUARD, DROP_THE_LOOPS, WEAR_THE_BELL,
    FREE_THE_BEAST;

int32_t loops_standing(const Game *game);

/* wagers/caches.c: the prize is had by waiting, or by going somewhere. */
extern const Wager AWAIT_THE_SEEP, WALK_THE_ROUND, KILL_THE_KEEPER, AWAIT_THE_DRIP, BRAVE_THE_WATER,
    DRAIN_THE_WATER, CROSS_THE_PIT, LOWER_THE_BRIDGE;
Tactic keeper_tactic;

/* wagers/exchanges.c: one thing of the player's for another. */
extern const Wager MOVE_A_TRAIT, PAWN_A_RELIC, LEAVE_ARMOUR, SLEEP;

#endif
