#include "game/graph.h"

#include <stdlib.h>

/* A room on the depth-first walk's stack. */
typedef struct {
    int32_t room, came_by, next_exit;
    int32_t lowest; /* the least rank that it, or a room beyond it, has another corridor to */
} Visit;

static void list_exits(Graph *graph, int32_t rooms, const Corridor *corridors, int32_t count,
                       const bool *fallen) {
    for (int32_t i = 0; i < 2 * count; i++)
        graph->nodes[corridors[i / 2].rooms[i % 2]].first_exit++;
    for (int32_t room = 0, used = 0; room < rooms; room++) {
        const int32_t needed = graph->nodes[room].first_exit;
        graph->nodes[room].first_exit = used;
        used += needed;
    }
    for (int32_t i = 0; i < 2 * count; i++) {
        Node *node = &graph->nodes[corridors[i / 2].rooms[i % 2]];
        if (!fallen || !fallen[i / 2])
            graph->exits[node->first_exit + node->exit_count++] = i / 2;
        graph->beyond[i / 2] = NO_ROOM;
    }
}

/* Tarjan's method: a corridor is a bridge if nothing beyond it leads back above it. */
static void find_bridges(Graph *graph, int32_t rooms, const Corridor *corridors, int32_t root) {
    Visit *stack = memory_new(rooms, sizeof *stack);
    int32_t height = 0, rank = 1;
    graph->nodes[root].rank = rank;
    stack[height++] = (Visit){root, NO_CORRIDOR, 0, rank};
    while (height > 0) {
        Visit *visit = &stack[height - 1];
        Node *node = &graph->nodes[visit->room];
        if (visit->next_exit == node->exit_count) {
            node->last_rank = rank;
            if (--height == 0)
                break;
            if (visit->lowest == node->rank)
                graph->beyond[visit->came_by] = visit->room;
            stack[height - 1].lowest = min32(stack[height - 1].lowest, visit->lowest);
            continue;
        }
        const int32_t corridor = graph_exit(graph, visit->room, visit->next_exit++);
        const int32_t next = corridor_other_room(&corridors[corridor], visit->room);
        if (graph->nodes[next].rank == 0) {
            graph->nodes[next].rank = ++rank;
            stack[height++] = (Visit){next, corridor, 0, rank};
        } else if (corridor != visit->came_by) {
            visit->lowest = min32(visit->lowest, graph->nodes[next].rank);
        }
    }
    free(stack);
}

void graph_build(Graph *graph, int32_t rooms, const Corridor *corridors, int32_t corridor_count,
                 const bool *fallen, int32_t root) {
    graph_free(graph);
    graph->nodes = memory_new(rooms, sizeof *graph->nodes);
    graph->exits = memory_new(2 * corridor_count, sizeof *graph->exits);
    graph->beyond = memory_new(corridor_count, sizeof *graph->beyond);
    list_exits(graph, rooms, corridors, corridor_count, fallen);
    find_bridges(graph, rooms, corridors, root);
}

void graph_free(Graph *graph) {
    free(graph->nodes);
    free(graph->exits);
    free(graph->beyond);
    *graph = (Graph){0};
}
