/* Opening a new corridor in the live level, by the generator's own rules. */
#ifndef GAME_RULES_GRAPH_DIG_H
#define GAME_RULES_GRAPH_DIG_H

#include "game/rules/world.h"

/* Casts a ray out of a room through a cell of its wall, for a corridor of at most `reach` cells.
 * False if there is none to dig. There is none that would go round a lock, since locks must stay on
 * bridges, nor any that would open onto furniture. */
bool dig_survey(Game *game, Point wall, int32_t reach, RdBore *bore);

/* The same for every wall of the player's room. A player digs as far as a sapper can, and may make
 * a second way to a room that is next door already. */
const Bores *player_bores(Game *game);

/* Opens a corridor that has just been surveyed, with a doorway at each end. Returns its number. */
int32_t dig_out(Game *game, const RdBore *bore);

#endif
