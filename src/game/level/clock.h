/* Setting the Seep's clock, so that the player has time for most of a level's prizes but not all.
 */
#ifndef GAME_LEVEL_CLOCK_H
#define GAME_LEVEL_CLOCK_H

#include "game/state.h"

/* For a fresh level whose things are in place. */
void seep_clock_set(Game *game);

#endif
