/* The room graph: rooms are its nodes, and corridors its edges. Each room has a linked list of
 * its exits. */
#include "graph.h"

/* ---- Exits ---- */

static void add_exits(RdGraph *graph, const RdCorridor *corridors, int32_t corridor) {
    const int32_t *rooms = corridors[corridor].rooms;
    for (int32_t end = 0; end < 2; end++) {
        RdNode *node = &graph->nodes[rooms[end]];
        graph->exits[2 * corridor + end] = (RdExit){corridor, rooms[1 - end], node->first_exit};
        node->first_exit = 2 * corridor + end;
        node->exit_count++;
    }
}

/* An exit goes to the head of its list, so going backwards leaves each list in order. */
static void list_exits(RdGraph *graph, int32_t room_count, const RdCorridor *corridors,
                       int32_t corridor_count, const bool *left_out) {
    for (int32_t room = 0; room < room_count; room++)
        graph->nodes[room] = (RdNode){.first_exit = RD_NONE};
    for (int32_t i = corridor_count - 1; i >= 0; i--)
        if (!left_out || !left_out[i])
            add_exits(graph, corridors, i);
}

void rd_start_graph(RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    RESERVE(generator, generator->graph.nodes, level->room_count);
    RESERVE(generator, generator->graph.exits, 2 * level->corridor_count);
    list_exits(&generator->graph, level->room_count, level->corridors, level->corridor_count, NULL);
    RESERVE(generator, generator->frontier, level->room_count);
    RESERVE(generator, generator->distances, level->room_count);
    for (int32_t room = 0; room < level->room_count; room++)
        generator->distances[room] = RD_NONE;
}

void rd_extend_graph(RdGenerator *generator) {
    const RdLevel *level = &generator->level;
    RESERVE(generator, generator->graph.exits, 2 * level->corridor_count);
    add_exits(&generator->graph, level->corridors, level->corridor_count - 1);
}

/* ---- Distances ---- */

/* A plan can have a hall with thousands of doors. A search between two rooms that has looked
 * through this many takes them to be far apart. */
enum { MOST_EXITS_TRIED = 256 };

/* Searches breadth first until it finds the goal, or would pass either limit. Lists the rooms that
 * it reaches in `frontier`, with their `distances`, and returns how many. */
static int32_t search(RdGenerator *generator, int32_t from, int32_t goal, int32_t farthest,
                      int32_t exits_to_try) {
    const RdGraph *graph = &generator->graph;
    int32_t *queue = generator->frontier, *distances = generator->distances;
    int32_t count = 1, last = from;
    queue[0] = from;
    distances[from] = 0;
    for (int32_t i = 0; i < count && last != goal && distances[queue[i]] < farthest; i++)
        for (const RdExit *way = rd_first_exit(graph, queue[i]);
             way && last != goal && exits_to_try-- > 0; way = rd_next_exit(graph, way))
            if (distances[way->leads_to] == RD_NONE) {
                last = queue[count++] = way->leads_to;
                distances[last] = distances[queue[i]] + 1;
            }
    return count;
}

static void forget_search(RdGenerator *generator, int32_t reached) {
    for (int32_t i = 0; i < reached; i++)
        generator->distances[generator->frontier[i]] = RD_NONE;
}

int32_t rd_graph_distance(RdGenerator *generator, const int32_t rooms[2], int32_t limit) {
    const RdNode *nodes = generator->graph.nodes;
    const bool swap = nodes[rooms[1]].exit_count < nodes[rooms[0]].exit_count;
    const int32_t from = swap ? rooms[1] : rooms[0], goal = swap ? rooms[0] : rooms[1];
    const int32_t reached =
        search(generator, from, goal, limit - 1, nodes[from].exit_count + MOST_EXITS_TRIED);
    const int32_t distance = generator->distances[goal];
    forget_search(generator, reached);
    return distance == RD_NONE ? limit : distance;
}

int32_t rd_measure_distances(RdGenerator *generator, int32_t from) {
    const int32_t reached = search(generator, from, RD_NONE, INT32_MAX, INT32_MAX);
    for (int32_t room = 0; room < generator->level.room_count; room++)
        generator->level.rooms[room].distance = generator->distances[room];
    forget_search(generator, reached);
    for (int32_t i = reached - 1; i > 0; i--)
        if (!generator->level.rooms[generator->frontier[i]].prefab)
            return generator->frontier[i];
    return generator->frontier[reached - 1];
}

/* ---- Bridges ---- */

/* Tarjan's method: a corridor is a bridge if nothing beyond it leads back above it. */
static void find_bridges(RdGraph *graph, int32_t corridor_count, int32_t root, Visit *stack) {
    for (int32_t i = 0; i < corridor_count; i++)
        graph->beyond[i] = RD_NONE;
    int32_t height = 0, rank = 1;
    graph->nodes[root].rank = rank;
    stack[height++] = (Visit){root, RD_NONE, rd_first_exit(graph, root), rank};
    while (height > 0) {
        Visit *visit = &stack[height - 1];
        const RdExit *way = visit->next_exit;
        if (!way) {
            graph->nodes[visit->room].last_rank = rank;
            if (--height == 0)
                break;
            if (visit->lowest == graph->nodes[visit->room].rank)
                graph->beyond[visit->came_by] = visit->room;
            stack[height - 1].lowest = min32(stack[height - 1].lowest, visit->lowest);
            continue;
        }
        visit->next_exit = rd_next_exit(graph, way);
        RdNode *next = &graph->nodes[way->leads_to];
        if (next->rank == 0) {
            next->rank = ++rank;
            stack[height++] =
                (Visit){way->leads_to, way->corridor, rd_first_exit(graph, way->leads_to), rank};
        } else if (way->corridor != visit->came_by) {
            visit->lowest = min32(visit->lowest, next->rank);
        }
    }
}

void rd_find_bridges(RdGenerator *generator, int32_t root) {
    const RdLevel *level = &generator->level;
    RESERVE(generator, generator->graph.beyond, level->corridor_count);
    RESERVE(generator, generator->visits, level->room_count);
    find_bridges(&generator->graph, level->corridor_count, root, generator->visits);
}

/* ---- A graph of the caller's own ---- */

bool rd_graph_build(RdGraph *graph, int32_t room_count, const RdCorridor *corridors,
                    int32_t corridor_count, const bool *left_out, int32_t root) {
    const RdAllocator *allocator = graph->allocator;
    rd_graph_free(graph);
    graph->nodes = rd_array_reserve(allocator, NULL, room_count, sizeof *graph->nodes);
    graph->exits = rd_array_reserve(allocator, NULL, 2 * corridor_count, sizeof *graph->exits);
    graph->beyond = rd_array_reserve(allocator, NULL, corridor_count, sizeof *graph->beyond);
    Visit *stack = rd_array_reserve(allocator, NULL, room_count, sizeof *stack);
    const bool allocated = graph->nodes && graph->exits && graph->beyond && stack;
    if (allocated) {
        list_exits(graph, room_count, corridors, corridor_count, left_out);
        find_bridges(graph, corridor_count, root, stack);
    } else {
        rd_graph_free(graph);
    }
    rd_array_free(allocator, stack);
    return allocated;
}

void rd_graph_free(RdGraph *graph) {
    rd_array_free(graph->allocator, graph->nodes);
    rd_array_free(graph->allocator, graph->exits);
    rd_array_free(graph->allocator, graph->beyond);
    *graph = (RdGraph){.allocator = graph->allocator};
}
