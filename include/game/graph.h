/* The room graph, as a tree of bridges: which corridors cannot be bypassed, and what lies beyond.
 */
#ifndef GAME_GRAPH_H
#define GAME_GRAPH_H

#include "dungeon/level.h"

enum { NO_ROOM = -1, NO_CORRIDOR = -1 };

typedef struct {
    int32_t first_exit, exit_count; /* its standing corridors, in Graph.exits */
    /* Rooms are ranked depth first from the root, so a room and all beyond it have the ranks from
     * `rank` to `last_rank`. */
    int32_t rank, last_rank;
} Node;

/* All zeros is an empty graph. */
typedef struct {
    Node *nodes;
    int32_t *exits;
    /* For each corridor that cannot be bypassed, its room that is further from the root; NO_ROOM
     * for one that is part of a loop, or has fallen. */
    int32_t *beyond;
} Graph;

/* `fallen` says which corridors to leave out, and may be NULL. */
void graph_build(Graph *graph, int32_t rooms, const Corridor *corridors, int32_t corridor_count,
                 const bool *fallen, int32_t root);
void graph_free(Graph *graph);

static inline bool graph_is_bridge(const Graph *graph, int32_t corridor) {
    return graph->beyond[corridor] != NO_ROOM;
}

/* Whether every way from the root to the room leads over this bridge. */
static inline bool graph_is_beyond(const Graph *graph, int32_t bridge, int32_t room) {
    const Node *top = &graph->nodes[graph->beyond[bridge]];
    return graph->nodes[room].rank >= top->rank && graph->nodes[room].rank <= top->last_rank;
}

/* The i-th standing corridor of a room. */
static inline int32_t graph_exit(const Graph *graph, int32_t room, int32_t i) {
    return graph->exits[graph->nodes[room].first_exit + i];
}

static inline int32_t corridor_other_room(const Corridor *corridor, int32_t room) {
    return corridor->rooms[corridor->rooms[0] == room];
}

/* Where in the paths the corridor's door into one of its two rooms is. */
static inline int32_t corridor_door_index(const Corridor *corridor, int32_t room) {
    return corridor->first + (corridor->rooms[0] == room ? 0 : corridor->length - 1);
}

#endif
