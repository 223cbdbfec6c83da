/* What the player knows: keeping the view up to date, and the secrets out of it. */
#ifndef GAME_KNOWLEDGE_H
#define GAME_KNOWLEDGE_H

#include "world.h"

/* Teaches the player what a thing does, the first time that it is met. */
void meet(Game *game, Kind kind, Point at);

/* Brings the view up to date with what the player now perceives. */
void view_refresh(Game *game);

/* Copies a cell into the player's memory, less its secrets. */
void view_learn(Game *game, Point at);

#endif
