/* From one level to the next. */
#ifndef GAME_LEVEL_DESCENT_H
#define GAME_LEVEL_DESCENT_H

#include "game/state.h"

/* Makes the level and puts the player at its start. If it cannot be made, nothing
 * changes. */
bool enter_level(Game *game, LevelId id, Failure *failure);

/* Only a wanderer's own options can fail to give a next level. */
bool can_descend(const Game *game);

/* Goes down the stairs: to the next level, a choice of relics, or victory. */
void descend(Game *game);

void take_relic(Game *game, Kind relic);

#endif
