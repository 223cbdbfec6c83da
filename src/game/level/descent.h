/* From one level to the next. */
#ifndef GAME_LEVEL_DESCENT_H
#define GAME_LEVEL_DESCENT_H

#include "game/state.h"

/* Replaces the game's level, and puts the player at its start. If it cannot be made, nothing
 * changes. */
bool make_level(Game *game, LevelId id, Failure *failure);

/* The same, followed by all that happens on arriving. */
bool enter_level(Game *game, LevelId id, Failure *failure);

/* By the second stair if the player stands on it, and otherwise by the first. */
LevelId level_below(const Game *game);

/* Only a wanderer's own options can fail to give a next level. */
bool can_descend(const Game *game);

/* Goes down the stairs: to the next level, a choice of relics, or victory. */
void descend(Game *game);

void take_relic(Game *game, Kind relic);

#endif
