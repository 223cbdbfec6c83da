/* Fire, steam and soot, and whatever else on a cell runs out with time. */
#ifndef GAME_FIRE_H
#define GAME_FIRE_H

#include "world.h"

void set_haze(Game *game, Point at, Kind haze, int32_t turns);

/* Sets a cell alight; on water, that makes steam. New fire hurts and spreads from the next turn. */
void ignite(Game *game, Point at);

void make_steam(Game *game, Point at);

/* One turn of burning, spreading and clearing; bolts and wedges wear off too. */
void cells_tick(Game *game);

#endif
