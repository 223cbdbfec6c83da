/* What a player who can dig hears of the walls of their room. */
#ifndef GAME_PERCEPTION_DIG_SITES_H
#define GAME_PERCEPTION_DIG_SITES_H

#include "game/state.h"

/* Fills in View.dig_sites. The signs must be up to date. */
void dig_sites_refresh(Game *game);

#endif
