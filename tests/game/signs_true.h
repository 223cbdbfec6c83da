/* Whether a game's signs are true, worked out afresh from its grid. */
#ifndef TESTS_GAME_SIGNS_TRUE_H
#define TESTS_GAME_SIGNS_TRUE_H

#include "game/state.h"

/* Fails the test if any is false, or gives away a place that has not been seen. */
void check_signs(const Game *game);

#endif
