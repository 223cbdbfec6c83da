/* Setting the Seep's clock, so that the route through a level is a choice. */
#ifndef GAME_LEVEL_CLOCK_H
#define GAME_LEVEL_CLOCK_H

#include "game/state.h"

/* For a fresh level whose things are in place. */
void clock_set(Game *game);

#endif
