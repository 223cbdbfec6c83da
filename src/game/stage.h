/* Turning a generated level and its things into the state that the rules play on. */
#ifndef GAME_STAGE_H
#define GAME_STAGE_H

#include "game/state.h"
#include "game/things.h"

/* Replaces the game's level, and puts the player at its start. The depth must be set already. */
void stage_level(Game *game, const Level *level, const Things *things);

/* Works out each cell's flags and the room graph from the state. */
void stage_derive(Game *game);

void stage_free(Game *game);

#endif
