/* Lintel marks: each door shows what lies beyond it, for a player going through from here. */
#ifndef GAME_RULES_GRAPH_LINTELS_H
#define GAME_RULES_GRAPH_LINTELS_H

#include "game/rules/world.h"

/* Builds the room graph afresh, marks every door and measures the distances. Call it when a
 * corridor falls or opens. */
void lintels_survey(Game *game);

/* Turns round the marks of the bridges that the player has crossed since standing at `from`. */
void lintels_follow(Game *game, Point from);

#endif
