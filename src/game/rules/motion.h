/* Getting from cell to cell. The player and the monsters move through the same code. */
#ifndef GAME_RULES_MOTION_H
#define GAME_RULES_MOTION_H

#include "game/rules/world.h"

/* One step onto a cell that nobody holds: it opens a door, slides on grease and springs a trap.
 * The actor may be dead afterwards, as after any of these. */
void actor_step(Game *game, Actor *actor, Direction direction);

/* Puts an actor on a vacant cell without its walking there. That spoils its heavy attack. */
void actor_throw(Game *game, Actor *actor, Point to);

void actors_swap(Game *game, Actor *a, Actor *b);

#endif
