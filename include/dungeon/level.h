/* A finished level: its grid, its rooms and the corridors between them. */
#ifndef DUNGEON_LEVEL_H
#define DUNGEON_LEVEL_H

#include "base/geom.h"
#include "base/memory.h"

typedef enum { TILE_ROCK, TILE_WALL, TILE_FLOOR, TILE_DOOR, TILE_CORRIDOR, TILE_COUNT } Tile;
typedef enum { LAYOUT_SCATTER, LAYOUT_MERGE, LAYOUT_BSP, LAYOUT_PLAN, LAYOUT_COUNT } Layout;
typedef enum { SHAPE_RECT, SHAPE_CIRCLE, SHAPE_HEX, SHAPE_IRREGULAR, SHAPE_COUNT } Shape;
typedef enum { CONNECT_NEAREST, CONNECT_RANDOM, CONNECT_TREE, CONNECT_COUNT } Connector;

/* The names that options and exports use. */
extern const char *const LAYOUT_NAMES[LAYOUT_COUNT];
extern const char *const SHAPE_NAMES[SHAPE_COUNT];
extern const char *const CONNECTOR_NAMES[CONNECT_COUNT];

typedef struct {
    Rect box;     /* bounds its floor */
    Point centre; /* one of its floor cells, near the middle */
    int32_t area; /* floor cells */
    Shape shape;
} Room;

/* A stretch of one room's floor along a row. */
typedef struct {
    Point start;
    int32_t length;
    int32_t room;
} Span;

typedef struct {
    int32_t rooms[2];
    /* Its cells in Level.paths, from the door of rooms[0] to the door of rooms[1]. A length of 1
     * is a lone door in a shared wall. */
    int32_t first, length;
} Corridor;

typedef struct {
    Size size;
    Layout layout;
    Connector connector;
    uint8_t *tiles; /* a Tile for each cell */
    LIST(Room) rooms;
    LIST(Span) spans;         /* all the floor, in no particular order */
    LIST(Corridor) corridors; /* the spanning tree, then the loops */
    LIST(Point) paths;
    Point start, exit; /* two different floor cells, unless there is only one */
    int32_t start_room, exit_room;
} Level;

static inline Tile level_tile(const Level *level, Point at) {
    return (Tile)level->tiles[grid_index(level->size, at)];
}

static inline const Point *corridor_path(const Level *level, const Corridor *corridor) {
    return &level->paths.items[corridor->first];
}

static inline int32_t level_loops(const Level *level) {
    return level->corridors.count - (level->rooms.count - 1);
}

/* A cell's zone is room + 1 on a floor, -(corridor + 1) in a corridor or door, and otherwise 0. */
typedef int32_t Zone;

/* Fills a zeroed grid with the zone of each cell. */
void zones_paint(Zone *zones, const Level *level);

#endif
