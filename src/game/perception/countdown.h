/* What the player is shown of the escape; see rules/graph/escape.h. */
#ifndef GAME_PERCEPTION_COUNTDOWN_H
#define GAME_PERCEPTION_COUNTDOWN_H

#include "game/rules/world.h"

/* Shows the counts and the last turn's marks, and points the stair's sign along the way out. */
void countdown_refresh(Game *game);

#endif
