/* The Seep: black water that rises, as a rule at the entrance, and takes the level room by room. */
#ifndef GAME_RULES_GROUND_SEEP_H
#define GAME_RULES_GROUND_SEEP_H

#include "game/rules/world.h"

/* Works out the order in which the dry rooms will go under, as wedges and sluices now stand. */
void seep_plan(Game *game);

/* By the latest plan: a room's place in that order, and the turns until it floods; or NO_SEEP. */
int32_t seep_place_of(const Game *game, int32_t room);
int32_t seep_turns_to(const Game *game, int32_t room);

/* Lengthens the wait for the next room, and for each after it. A negative share shortens them. */
void seep_delay(Game *game, int32_t percent);

/* Floods a room now, and ruins its chests and prizes. */
void seep_flood(Game *game, int32_t room);

void seep_tick(Game *game);

#endif
