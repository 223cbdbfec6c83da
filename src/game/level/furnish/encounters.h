/* Encounters: crowds that cost too much by blows, each dealt with ground that beats it. */
#ifndef GAME_LEVEL_FURNISH_ENCOUNTERS_H
#define GAME_LEVEL_FURNISH_ENCOUNTERS_H

#include "game/level/furnish/placing.h"

/* Call once the prizes are placed, and before any other monsters are. */
void place_encounters(Site *site);

#endif
