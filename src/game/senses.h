/* What the player perceives: sight, events, and the view that they add up to. */
#ifndef GAME_SENSES_H
#define GAME_SENSES_H

#include "world.h"

/* Casts the player's lines of sight again, if anything has moved or blocked them. */
void look_around(Game *game);

/* Whether a cell is in the player's line of sight, and lit or close enough to make out. */
bool player_sees(const Game *game, Point at);

/* Reports an event whether or not the player can see it. */
void announce(Game *game, Event event);

/* Reports an event if the player can see where it happens. */
void witness(Game *game, Event event);

/* Teaches the player what a thing does, the first time that it is met. */
void meet(Game *game, Kind kind, Point at);

/* Brings the view up to date with what the player now perceives. */
void view_refresh(Game *game);

/* Copies a cell into the player's memory, less its secrets. */
void view_learn(Game *game, Point at);

#endif
