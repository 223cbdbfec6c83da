/* Drawn plans. parse.c and symbols.c turn the text into a grid, and build.c takes that through the
 * usual stages, with the corridors that are drawn (drawn.c) already in place. */
#ifndef DUNGEON_PLAN_PLAN_H
#define DUNGEON_PLAN_PLAN_H

#include "dungeon/generator.h"

struct RdPlan {
    const RdAllocator *allocator;
    Rect frame;     /* the level, in the text's own columns and lines */
    uint8_t *cells; /* a grid of its size: rock, floor, door and corridor */
    Point start, exits[2];
    int32_t start_count, exit_count;
    bool has_corridors;
    char *name;
};

/* What a character can stand for, besides an RdTile. */
enum {
    CELL_THING = RD_TILE_COUNT,
    CELL_DOOR_THING,
    CELL_PASSAGE, /* a thing that has turned out to be on a door or in a corridor */
    CELL_ACROSS,  /* a wall drawn as '-' */
    CELL_UPRIGHT, /* and as '|' */
    CELL_UNKNOWN
};

/* Rock and wall are the only tiles, and the only cells, that come before floor. */
static inline bool is_open(uint32_t tile) {
    return tile >= RD_TILE_FLOOR;
}

/* How many of the four cells beside one are open. */
static inline int32_t ways_from(const uint8_t *cell, ptrdiff_t width) {
    return is_open(cell[-1]) + is_open(cell[1]) + is_open(cell[-width]) + is_open(cell[width]);
}

static inline bool is_beside(const uint8_t *cell, ptrdiff_t width, uint8_t tile) {
    return cell[-1] == tile || cell[1] == tile || cell[-width] == tile || cell[width] == tile;
}

/* Whether there is wall on two opposite sides. */
static inline bool is_flanked(const uint8_t *cell, ptrdiff_t width) {
    return (cell[-1] == RD_TILE_WALL && cell[1] == RD_TILE_WALL) ||
           (cell[-width] == RD_TILE_WALL && cell[width] == RD_TILE_WALL);
}

/* The way from a door to the floor that it opens on. There must be some. */
static inline Point way_in(const RdLevel *level, Point door) {
    Direction way = NORTH;
    while (rd_tile_at(level, point_step(door, way)) != RD_TILE_FLOOR)
        way++;
    return point_step((Point){0, 0}, way);
}

/* A door that was drawn with no corridor. */
static inline bool is_lone_door(const RdLevel *level, Point at) {
    const uint8_t *tile = &level->tiles[grid_index(level->size, at)];
    return *tile == RD_TILE_DOOR && ways_from(tile, level->size.width) == 1;
}

/* An error at the line and column where a cell of the level was drawn. */
static inline RdError plan_error(const RdPlan *plan, RdErrorCode code, Point cell) {
    return (RdError){code, .line = plan->frame.y + cell.y, .column = plan->frame.x + cell.x};
}

/* symbols.c. Makes plain wall of the walls drawn as lines, and of each '+' that is one of their
 * corners. Returns whether there were any. */
bool rd_join_lines(uint8_t *cells, Size size);
/* Replaces each thing with the ground under it. Returns RD_NONE, or else the cell of a
 * symbol that is in no room or corridor. */
int32_t rd_find_ground(uint8_t *cells, Size size);

/* drawn.c. Once the walls are built, this paints and checks the drawing's doors and corridors, and
 * digs one from each lone door. It leaves listed those that the spanning tree can use. */
RdError rd_keep_drawn_corridors(RdGenerator *generator);
/* Lists the rest, once the tree is whole. */
void rd_list_drawn_loops(RdGenerator *generator);

/* Where a search from a room may end. */
typedef enum {
    GOAL_APART,     /* a wall of a room that is not yet joined to it */
    GOAL_NEIGHBOUR, /* a wall of any room that does not yet adjoin it */
    GOAL_LONE_DOOR  /* a lone door of such a room */
} Goal;

/* fallback/winding.c. Digs from a lone door to the nearest goal, if one is within reach. */
bool rd_dig_from_door(RdGenerator *generator, Point door, int32_t reach, Goal goal);

/* fallback/mend.c. Changes the drawing by up to `allowance` cells for each group of rooms that is
 * still cut off. False if there is nothing that it can change. */
bool rd_mend_drawing(RdGenerator *generator, int32_t allowance);

#endif
