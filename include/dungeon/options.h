/* What kind of level to make. */
#ifndef DUNGEON_OPTIONS_H
#define DUNGEON_OPTIONS_H

#include "dungeon/level.h"

enum {
    MAP_MIN_WIDTH = 16,
    MAP_MIN_HEIGHT = 8,
    MAP_MAX_SIDE = 4096,
    MAP_MAX_ROOMS = 200000,
    MAP_DEFAULT_WIDTH = 80,
    MAP_DEFAULT_HEIGHT = 20,
};

/* Rooms that a user drew; see plan.h. */
typedef struct Plan Plan;

typedef struct {
    Layout layout;
    Connector connector;     /* CONNECT_TREE needs LAYOUT_BSP */
    Size size;               /* a plan has its own */
    int32_t rooms;           /* exactly this many; 0 for a number in proportion to the area */
    Size room_min, room_max; /* of a room's floor; zeros for sizes that suit the map */
    uint32_t shapes;         /* a bit, 1 << Shape, for each shape allowed; 0 means rectangles */
    int32_t loops;           /* at most this many corridors beyond the spanning tree */
    const Plan *plan;        /* for LAYOUT_PLAN */
} DungeonOptions;

#endif
