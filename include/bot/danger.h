/* What the view says of the player's next step or throw. */
#ifndef BOT_DANGER_H
#define BOT_DANGER_H

#include "game/view.h"

/* Where a step would end; NOWHERE if something stands in its way, or the player is held. */
Point step_end(const View *view, Direction direction);

/* Whether some step ends on a square that is not marked. */
bool can_step_clear(const View *view);

/* Whether a throw or shot that the rules accept would hurt the player too. */
bool shot_catches_player(const View *view, Kind item, Point target);

/* The most that monsters in sight, marked attacks and hazards could deal there this turn. */
int32_t worst_at(const View *view, Point at);

#endif
