/* Fire, smoke and what covers the floor, and whatever else on a cell runs out with time. */
#ifndef GAME_RULES_GROUND_FIRE_H
#define GAME_RULES_GROUND_FIRE_H

#include "game/rules/world.h"

void set_haze(Game *game, Point at, Kind haze);

/* Lays water, grease or another cover on a cell that can take it. */
void cover_with(Game *game, Kind cover, Point at);

/* Puts out fire, and turns water or the Seep to ice. Returns whether it made any. */
bool freeze(Game *game, Point at);

/* Sets a cell alight; water makes steam instead, and ice melts. New fire hurts and spreads from the
 * next turn. */
void ignite(Game *game, Point at);

/* One turn of burning, spreading and clearing; bolts and wedges wear off too. */
void cells_tick(Game *game);

#endif
