/* Filling in the view's signs. */
#ifndef GAME_PERCEPTION_SIGNPOSTS_H
#define GAME_PERCEPTION_SIGNPOSTS_H

#include "game/rules/world.h"

/* Writes the stairs' labels, which hold for the whole level. */
void signs_label_stairs(Game *game);

/* All the rest. Call it after the player's memory is brought up to date. */
void signs_refresh(Game *game);

#endif
