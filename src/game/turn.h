/* The order of things within a turn. Real play and dry runs both come here. */
#ifndef GAME_TURN_H
#define GAME_TURN_H

#include "game/state.h"

/* Carries out a command that has passed its check, and the answers of the monsters and the level.
 * The player keeps their last point of health unless `may_kill`, and always from full health. */
void turn_play(Game *game, Command command, bool may_kill, Events *events);

#endif
