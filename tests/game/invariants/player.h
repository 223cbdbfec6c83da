/* A player who does anything at all, and a record of a game to tell what that has changed. */
#ifndef TESTS_GAME_INVARIANTS_PLAYER_H
#define TESTS_GAME_INVARIANTS_PLAYER_H

#include "checks.h"

Command random_command(Rng *rng, const View *view);

/* Keeps a random player alive and stocked, so that the deep levels are stirred up too. */
void provide(Game *game, Rng *rng);

typedef struct {
    Game game;
    Spot spots[CELLS], memory[CELLS];
    Timers timers[CELLS];
} Snapshot;

void snap(Snapshot *snapshot, const Game *game);

#endif
