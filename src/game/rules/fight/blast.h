/* Setting something off: its row's effect on each cell of its blast, and then its noise. */
#ifndef GAME_RULES_FIGHT_BLAST_H
#define GAME_RULES_FIGHT_BLAST_H

#include "game/rules/world.h"

/* An item, a trap or a piece of furniture. */
void set_off(Game *game, Kind kind, Point at);

/* A dead monster, whose heavy blow goes off where it fell. */
void burst(Game *game, Kind monster, Point at);

#endif
