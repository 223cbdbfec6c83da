/* A level's monsters: bands drawn from the depth's budget, and where each waits. */
#ifndef GAME_LEVEL_FURNISH_BANDS_H
#define GAME_LEVEL_FURNISH_BANDS_H

#include "game/level/furnish/placing.h"

/* One of the level's own monsters, of those that stay where they are put. */
Kind roster_draw(Site *site);

/* Puts monsters of about that cost round a cell. The room takes no more. */
void post_crowd(Site *site, int32_t room, Point post, int32_t cost);

/* Spends what the monsters already placed have left of the budget. */
void place_bands(Site *site);

#endif
