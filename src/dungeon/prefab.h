/* A prefab as the generator sees it, and the rule that its drawing sets for doors. */
#ifndef DUNGEON_PREFAB_H
#define DUNGEON_PREFAB_H

#include "grid.h"

/* Round the floor: the wall, a lane of rock, and a border. */
enum { PREFAB_MARGIN = 3 };

struct RdPrefab {
    const RdAllocator *allocator;
    char *name;
    uint32_t flags;
    Rect box;            /* bounds the floor, in the drawing, whose first character is at (0, 0) */
    Point anchor;        /* a floor cell of the drawing */
    uint8_t *tiles;      /* the box and its margin, with RD_TILE_DOOR for each '+' */
    int32_t drawn_doors; /* how many '+' */
    bool door_faces[STRAIGHT_DIRECTIONS];
};

static inline Size prefab_grid(const RdPrefab *prefab) {
    return (Size){prefab->box.width + 2 * PREFAB_MARGIN, prefab->box.height + 2 * PREFAB_MARGIN};
}

/* The tile at a place in the drawing, which must be within the margin. */
static inline uint8_t *prefab_tile(const RdPrefab *prefab, Point drawn) {
    const Rect grid = rect_grown(prefab->box, PREFAB_MARGIN);
    return &prefab->tiles[(drawn.y - grid.y) * grid.width + drawn.x - grid.x];
}

static inline bool has_drawn_doors(const RdRoom *room) {
    return room->prefab && room->prefab->drawn_doors > 0;
}

/* Whether a '+' was drawn on this cell of the wall of a prefab's room. */
static inline bool is_drawn_door(const RdRoom *room, Point cell) {
    const Point drawn = {(cell.x - room->origin.x) * room->mirror.x,
                         (cell.y - room->origin.y) * room->mirror.y};
    return *prefab_tile(room->prefab, drawn) == RD_TILE_DOOR;
}

static inline bool is_required(const RdPrefab *prefab) {
    return prefab && !(prefab->flags & RD_PREFAB_OPTIONAL);
}

static inline bool is_goal(const RdRoom *room) {
    return room->prefab && (room->prefab->flags & RD_PREFAB_GOAL);
}

static inline bool takes_one_door(const RdPrefab *prefab) {
    return prefab && ((prefab->flags & RD_PREFAB_DEAD_END) || prefab->drawn_doors == 1);
}

#endif
