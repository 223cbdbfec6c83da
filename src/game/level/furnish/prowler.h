/* A monster that is better lost than fought. */
#ifndef GAME_LEVEL_FURNISH_PROWLER_H
#define GAME_LEVEL_FURNISH_PROWLER_H

#include "game/level/furnish/placing.h"

/* On some levels, by a keystone: so there is a loop to lose it on, and a corridor to bury it in. */
void place_prowler(Site *site);

#endif
