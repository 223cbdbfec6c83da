/* What comes out of a broken corridor. */
#ifndef GAME_RULES_PURSUIT_H
#define GAME_RULES_PURSUIT_H

#include "game/rules/world.h"

/* Puts one of the level's monsters on the nearest free cell, on the player's trail for good.
 * Returns NULL if there is none to come, or no place for it. */
Actor *pursuer_climbs_out(Game *game, Point near);

#endif
