/* Things that go off when something hits them: puffballs, bells and props. */
#ifndef GAME_RULES_GROUND_KNOCK_H
#define GAME_RULES_GROUND_KNOCK_H

#include "game/rules/world.h"

/* Sets off whatever on a cell answers to being hit. Every harm that lands on a cell does this. */
void knock(Game *game, Point at);

/* Gives each prop of a fresh level its stretch of loose roof, on the side towards the middle of its
 * room, so that it can be knocked out from behind. */
void hang_roofs(Game *game);

#endif
