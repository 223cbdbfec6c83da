/* A level's rooms and corridors, and which of them each cell is part of. */
#ifndef GAME_LAYOUT_H
#define GAME_LAYOUT_H

#include "base/geom.h"
#include "game/level_array.h"
#include "game/room_name.h"
#include "raydelve/dungeon.h"

enum { NO_ROOM = RD_NONE, NO_CORRIDOR = RD_NONE };

typedef enum { SLUICE_NONE, SLUICE_KEEPS, SLUICE_DROWNS, SLUICE_DAMMED, SLUICE_ROLES } SluiceRole;

/* What the game keeps for a room, beyond its shape. */
typedef struct {
    RoomName called;
    SluiceRole sluice;

    /* For a wager that times a round: whether the player has been in it since, and came by which
     * corridor. */
    int32_t walked_in_by;
    bool walked;
    bool flooded; /* by the Seep */
    bool entered; /* by the player, ever */
} RoomState;

typedef struct {
    bool fallen;
    uint8_t turns_to_fall; /* 0 if it has no count; see rules/graph/escape.h */
} CorridorState;

struct Layout {
    Size size;
    Point start, exit; /* both on a room's floor */
    Point second_exit; /* side b, in the same room; or NOWHERE */
    Point seep_source;
    LEVEL_ARRAY(RdRoom, MAX_ROOMS) rooms; /* the rules use each one's box and centre */
    LEVEL_ARRAY(RoomState, MAX_ROOMS) room_states;
    LEVEL_ARRAY(RdCorridor, MAX_CORRIDORS) corridors;
    LEVEL_ARRAY(CorridorState, MAX_CORRIDORS) corridor_states;
    LEVEL_ARRAY(Point, MAX_CELLS) paths;

    /* For each cell. The tiles are the generator's, so a fallen corridor still stands in them. */
    LEVEL_ARRAY(uint8_t, MAX_CELLS) tiles;
    LEVEL_ARRAY(int32_t, MAX_CELLS) room_at;     /* the room whose floor it is, or NO_ROOM */
    LEVEL_ARRAY(int32_t, MAX_CELLS) corridor_at; /* doors included; or NO_CORRIDOR */

    /* The corridors that stand, rooted at the stairs. The graph points into the three arrays. */
    RdGraph graph;
    LEVEL_ARRAY(RdNode, MAX_ROOMS) nodes;
    LEVEL_ARRAY(RdExit, 2 * MAX_CORRIDORS) exits;
    LEVEL_ARRAY(int32_t, MAX_CORRIDORS) beyond;
};

/* Replaces the layout, but for its graph. A level of all zeros frees it. */
void layout_fill(Layout *layout, const RdLevel *level);

/* Call it after any corridor has been added, has fallen or has been reopened. */
void layout_build_graph(Layout *layout);

/* Adds a corridor along a bore, for which there must be room. Returns its number. */
int32_t layout_add_corridor(Layout *layout, const RdBore *bore);

/* Enters a corridor's cells in the grids. */
void layout_lay_corridor(Layout *layout, int32_t corridor);

/* After an assignment, points the copy at its own arrays. It must be of a run's level. */
void layout_relink(Layout *layout);

static inline int32_t layout_room_at(const Layout *layout, Point at) {
    return layout->room_at.items[grid_index(layout->size, at)];
}

static inline int32_t layout_corridor_at(const Layout *layout, Point at) {
    return layout->corridor_at.items[grid_index(layout->size, at)];
}

/* A corridor's door into one of its two rooms. */
static inline Point layout_door(const Layout *layout, int32_t corridor, int32_t room) {
    return layout->paths.items[rd_door_index(&layout->corridors.items[corridor], room)];
}

/* The room that a cell is in; for a corridor, the one at its nearer end. */
int32_t layout_room_near(const Layout *layout, Point at);

#endif
