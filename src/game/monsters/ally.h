/* A monster that fights for the player, for as long as a status gives it TAG_ALLY. */
#ifndef GAME_MONSTERS_ALLY_H
#define GAME_MONSTERS_ALLY_H

#include "game/rules/world.h"

/* It goes for the hunters near the player, and otherwise keeps at heel. */
void ally_turn(Game *game, Actor *ally);

/* Strikes an ally next to the monster. Returns whether there was one. */
bool strike_ally(Game *game, Actor *monster);

/* The player's step. An ally that is in the way goes to the cell that they leave. */
void step_past_ally(Game *game, Direction direction);

#endif
