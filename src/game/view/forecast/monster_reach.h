/* Where a monster may get to in a turn, and whether it may strike. */
#ifndef GAME_VIEW_FORECAST_MONSTER_REACH_H
#define GAME_VIEW_FORECAST_MONSTER_REACH_H

#include "game/view/forecast/turn.h"

/* Whether the player's command is sure to kill the monster, or cost it its turn. */
bool is_stopped(const Turn *turn, int32_t id);

/* One that has yet to notice the player loses its turn on doing so. One that is moved loses its
 * marks, and so is free to strike from wherever it lands. */
bool may_strike(const Turn *turn, const Sighting *monster);

/* Where a monster may end the turn, unless a marked attack moves it. */
Rect range_of(const Turn *turn, const Sighting *monster);

#endif
