/* A player who does anything at all. */
#ifndef TESTS_GAME_INVARIANTS_PLAYER_H
#define TESTS_GAME_INVARIANTS_PLAYER_H

#include "base/rng.h"
#include "checks.h"

Command random_command(Rng *rng, const View *view);

/* Keeps a random player alive and stocked, so that the deep levels are stirred up too. */
void provide(Game *game, Rng *rng);

#endif
