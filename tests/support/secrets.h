/* What a game holds that its player does not know. */
#ifndef TESTS_SUPPORT_SECRETS_H
#define TESTS_SUPPORT_SECRETS_H

#include "base/rng.h"
#include "game/state.h"

/* What the cells that were never seen might be. */
typedef enum { GUESS_ROCK, GUESS_BARE, GUESS_BARE_AND_OPEN, GUESS_COUNT } Guess;

/* Takes away unseen monsters and traps, and puts every cell back as it is remembered. */
void secrets_remove(Game *game, Guess guess);

/* Changes unseen monsters, traps and cells, the contents of chests, where wanderers are going and
 * when unseen corridors will fall, at random. */
void secrets_scramble(Game *game, Rng *rng);

#endif
