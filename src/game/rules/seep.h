/* The Seep: black water that rises at the entrance and takes the level room by room. */
#ifndef GAME_RULES_SEEP_H
#define GAME_RULES_SEEP_H

#include "game/rules/world.h"

/* Sets the clock for a fresh level, from how long a tour of it would take. */
void seep_wind(Game *game);

void seep_tick(Game *game);

#endif
