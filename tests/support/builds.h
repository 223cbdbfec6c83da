/* Random builds, so that games are played with whatever the tables hold. */
#ifndef TESTS_SUPPORT_BUILDS_H
#define TESTS_SUPPORT_BUILDS_H

#include "game/state.h"

/* Gives the player of a game that has begun a trade, a rank, gear with traits, and anything from a
 * few relics to all of them. The same number gives the same build. */
void give_random_build(Game *game, uint64_t number);

#endif
