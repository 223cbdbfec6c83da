/* Turning a generated level and its things into the state that the rules play on. */
#ifndef GAME_LEVEL_SETUP_H
#define GAME_LEVEL_SETUP_H

#include "game/state.h"
#include "game/things.h"

/* Replaces the game's level, and puts the player at its start. Its identity must be set already. */
void setup_level(Game *game, const RdLevel *level, const Things *things);

/* Works out each cell's flags, the room graph and the signs from the state. */
void setup_derive(Game *game);

/* Only the flags, and the rest of what a turn works with. */
void setup_flags(Game *game);

/* After an assignment, points the copy at its own arrays. */
void setup_relink(Game *game);

void setup_free(Game *game);

#endif
