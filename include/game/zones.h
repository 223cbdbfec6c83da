/* Which room or corridor each cell is part of. */
#ifndef GAME_ZONES_H
#define GAME_ZONES_H

#include "base/geom.h"
#include "base/memory.h"
#include "raydelve/dungeon.h"

enum { NO_ROOM = RD_NONE, NO_CORRIDOR = RD_NONE };

/* A cell's zone is room + 1 on a floor, -(corridor + 1) in a corridor or door, and otherwise 0. */
typedef int32_t Zone;

/* The cells of one row from `start` up to `end`. */
typedef struct {
    int16_t start, end;
    Zone zone;
} ZoneSpan;

/* Run-length encoded, since a grid would be most of a large level's memory. Zone 0 is left out. */
typedef struct {
    LIST(ZoneSpan) spans;   /* in reading order */
    LIST(int32_t) row_ends; /* the index after each row's last span */
} ZoneMap;

ZoneMap zones_of_level(const RdLevel *level);
ZoneMap zones_of_grid(const Zone *grid, Size size);
void zones_free(ZoneMap *zones);

/* The cell must be on the map. */
Zone zone_at(const ZoneMap *zones, Point at);

#endif
