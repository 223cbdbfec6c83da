/* From one level to the next. */
#ifndef GAME_LEVEL_DESCENT_H
#define GAME_LEVEL_DESCENT_H

#include "game/state.h"

/* Replaces the game's level, puts the player at its start, and does all that happens on arriving.
 * If the level cannot be made, nothing changes. */
bool enter_level(Game *game, LevelId id, Failure *failure);

/* Goes down the stairs: to the next level, a choice of relics, or victory. */
void descend(Game *game);

void take_relic(Game *game, Kind relic);

/* Sets out the choice of relics that goes with the first depth of an act, if this is one. */
void offer_relics(Game *game, int32_t depth);

#endif
