/* What a wager needs beyond its own drawing. */
#ifndef GAME_LEVEL_FURNISH_WAGER_STOCK_H
#define GAME_LEVEL_FURNISH_WAGER_STOCK_H

#include "game/level/furnish/placing.h"

/* Whether a wager has a keeper, whose round a gate would break. */
bool has_keeper(const Site *site);

/* Adds keepers and their keystones, far levers and scrap. Call once the locks are placed. */
void stock_wagers(Site *site);

#endif
