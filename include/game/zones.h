/* Which room or corridor each cell is part of. */
#ifndef GAME_ZONES_H
#define GAME_ZONES_H

#include "raydelve/dungeon.h"

enum { NO_ROOM = RD_NONE, NO_CORRIDOR = RD_NONE };

/* A cell's zone is room + 1 on a floor, -(corridor + 1) in a corridor or door, and otherwise 0. */
typedef int32_t Zone;

/* Fills a grid with the zone of each cell. */
void zones_paint(Zone *zones, const RdLevel *level);

#endif
