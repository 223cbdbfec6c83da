/* A prefab as the generator sees it, and the rule that its drawing sets for doors. */
#ifndef DUNGEON_PREFAB_H
#define DUNGEON_PREFAB_H

#include "grid.h"

/* Round the floor: the wall, a lane of rock, and a border. */
enum { PREFAB_MARGIN = 3 };

enum { PREFAB_INNER_DOOR = RD_TILE_COUNT };

/* The flags that say where the stairs go. */
enum { EXIT_FLAGS = RD_PREFAB_GOAL | RD_PREFAB_EXIT | RD_PREFAB_BEFORE_EXIT };

struct RdPrefab {
    const RdAllocator *allocator;
    char *name;
    uint32_t flags;
    Rect box;       /* bounds the floor, in the drawing, whose first character is at (0, 0) */
    Point anchor;   /* a floor cell of the drawing */
    Point exit;     /* the floor cell for the stairs, should it hold them */
    uint8_t *tiles; /* the box and its margin: rock, floor, RD_TILE_DOOR or PREFAB_INNER_DOOR */
    /* How many '+' of the outer wall can be doors at once, since doors never touch; 0 if it has
     * none. */
    int32_t most_doors;
    bool has_inner_doors;
    RdMarker *markers; /* at their places in the drawing */
    int32_t marker_count;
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
    return room->prefab && room->prefab->most_doors > 0;
}

/* Whether a '+' was drawn on this cell of the wall of a prefab's room. */
static inline bool is_drawn_door(const RdRoom *room, Point cell) {
    const Point drawn = {(cell.x - room->origin.x) * room->mirror.x,
                         (cell.y - room->origin.y) * room->mirror.y};
    return *prefab_tile(room->prefab, point_swapped(drawn, room->turned)) == RD_TILE_DOOR;
}

static inline bool is_required(const RdPrefab *prefab) {
    return prefab && !(prefab->flags & RD_PREFAB_OPTIONAL);
}

static inline bool has_flag(const RdPrefab *prefab, uint32_t flags) {
    return prefab && (prefab->flags & flags);
}

/* The first room whose prefab has the flag, or RD_NONE. */
static inline int32_t room_with_flag(const RdLevel *level, RdPrefabFlag flag) {
    for (int32_t room = 0; room < level->room_count; room++)
        if (has_flag(level->rooms[room].prefab, flag))
            return room;
    return RD_NONE;
}

static inline bool takes_one_door(const RdPrefab *prefab) {
    return prefab && ((prefab->flags & RD_PREFAB_DEAD_END) || prefab->most_doors == 1);
}

#endif
