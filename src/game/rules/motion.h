/* Getting from cell to cell. The player and the monsters move through the same code. */
#ifndef GAME_RULES_MOTION_H
#define GAME_RULES_MOTION_H

#include "game/rules/world.h"

/* One step onto a cell that nobody holds: it opens a door, slides, and springs a trap.
 * The actor may be dead afterwards, as after any of these. */
void actor_step(Game *game, Actor *actor, Direction direction);

/* Every shove. It goes that far, and on over any ice; a puffball stops it early, and the massive
 * stand firm. One that hits something is stunned, and hurt too if it had begun to move. */
void push(Game *game, Actor *actor, Direction direction, int32_t distance);

/* The same, through cells of which each is next to the one before. */
void push_along(Game *game, Actor *actor, const Point *path, int32_t length);

/* Ends a slide, shove or charge against the next cell: a pit takes the actor, a bell rings, and a
 * prop gives way. */
void run_into(Game *game, Actor *actor, Point obstacle);

/* Puts an actor on a vacant cell without its walking there. That spoils its heavy attack. */
void actor_throw(Game *game, Actor *actor, Point to);

void actors_swap(Game *game, Actor *a, Actor *b);

#endif
