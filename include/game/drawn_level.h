/* A small level that is drawn cell by cell, as lessons are.
 *
 * Space is rock, # wall, + a shut door, ' an open one, and a comma corridor. All else is floor: @
 * is the start, and > the stairs. */
#ifndef GAME_DRAWN_LEVEL_H
#define GAME_DRAWN_LEVEL_H

#include "base/geom.h"
#include "raydelve/dungeon.h"

enum { DRAWN_WIDTH = 48, DRAWN_HEIGHT = 16, DRAWN_CELLS = DRAWN_WIDTH * DRAWN_HEIGHT };

/* The level points into the arrays, so it cannot be moved. */
typedef struct {
    RdLevel level;
    uint8_t tiles[DRAWN_CELLS];
    int32_t room_at[DRAWN_CELLS];
    bool in_path[DRAWN_CELLS];
    RdRoom rooms[DRAWN_CELLS];
    RdCorridor corridors[DRAWN_CELLS];
    Point paths[DRAWN_CELLS];
} DrawnLevel;

/* All rock. The size may be no more than DRAWN_WIDTH by DRAWN_HEIGHT. */
void drawn_level_begin(DrawnLevel *drawn, Size size);
void drawn_level_put(DrawnLevel *drawn, Point at, char symbol);

/* Finds the rooms and corridors. Returns NULL, or what is wrong at `*where`. */
const char *drawn_level_finish(DrawnLevel *drawn, Point *where);

#endif
