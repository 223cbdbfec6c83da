/* What the player perceives: sight, and the events that it takes in. */
#ifndef GAME_RULES_SENSES_H
#define GAME_RULES_SENSES_H

#include "game/rules/world.h"

/* Casts the player's lines of sight again, if anything has moved or blocked them. */
void look_around(Game *game);

/* Whether a cell is lit, or close enough not to need it. */
bool can_make_out(const Game *game, int32_t index);

/* The same, of a cell that is also in the player's line of sight. */
bool player_sees(const Game *game, Point at);
bool player_sees_cell(const Game *game, int32_t index);

/* Reports an event whether or not the player can see it. */
void announce(Game *game, Event event);

/* Reports an event if the player can see where it happens. A dry run has no secrets, and reports
 * all. */
void witness(Game *game, Event event);

/* Teaches the player what a thing does, the first time that it is met. */
void meet(Game *game, Kind kind, Point at);

/* Tells the player a sentence. */
void say(Game *game, Tone tone, const char *text);
/* The same, about a kind, for which {what} or {a} stands. */
void say_about(Game *game, Kind what, Tone tone, const char *text);

/* Tells what a monster does, if it is seen. {who} stands for it. */
void say_of(Game *game, const Actor *monster, Tone tone, const char *text);

#endif
