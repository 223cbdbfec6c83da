/* A bonus is what a row adds to the player's blow in some circumstance. Each is read from the view
 * as it was before the command, so the blow that lands is the one that was shown. */
#ifndef GAME_VIEW_BONUSES_H
#define GAME_VIEW_BONUSES_H

#include "game/common/sources.h"

/* The sum of those that hold. With no monster, only those that need none count. */
Bonus bonuses_sum(const View *view, const Sources *sources, const Sighting *monster);

/* The cell beyond one that the player strikes. */
static inline Point cell_behind(const View *view, Point at) {
    return point_step(at, direction_towards(view->at, at));
}

#endif
