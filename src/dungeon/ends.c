/* Chooses where the player starts and where the stairs are, and gives each room its role. */
#include "graph.h"
#include "prefab.h"
#include "stages.h"

/* A lone room is crossed from its top left to its bottom right. */
static void choose_far_corners(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    for (int32_t i = 0; i < generator->block_count; i++) {
        const Rect box = generator->blocks[i].box;
        const Point first = {box.x, box.y}, last = {box.x + box.width - 1, box.y + box.height - 1};
        if (first.x + first.y < level->start.x + level->start.y)
            level->start = first;
        if (last.x + last.y > level->exit.x + level->exit.y)
            level->exit = last;
    }
}

/* Every corridor that is not a bridge is part of a loop, and so are its two rooms. */
static void mark_loops(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    rd_find_bridges(generator, level->start_room);
    for (int32_t i = 0; i < level->corridor_count; i++)
        if (!rd_is_bridge(&generator->graph, i))
            for (int32_t end = 0; end < 2; end++)
                level->rooms[level->corridors[i].rooms[end]].role = RD_ROLE_LOOP;
}

/* Walks back from the stairs, always to a room that is nearer to the start. */
static void mark_route(RdGenerator *generator) {
    const RdGraph *graph = &generator->graph;
    RdRoom *rooms = generator->level.rooms;
    for (int32_t room = generator->level.exit_room; rooms[room].distance > 0;) {
        rooms[room].role = RD_ROLE_ROUTE;
        const RdExit *way = &graph->exits[graph->nodes[room].first_exit];
        while (rooms[way->leads_to].distance >= rooms[room].distance)
            way = &graph->exits[way->next];
        room = way->leads_to;
    }
}

/* Each role overrules those before it. */
void rd_assign_roles(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    for (int32_t room = 0; room < level->room_count; room++)
        level->rooms[room].role = RD_ROLE_DEAD_END;
    if (rd_loop_count(level) > 0)
        mark_loops(generator);
    mark_route(generator);
    level->rooms[level->exit_room].role = RD_ROLE_STAIRS;
    level->rooms[level->start_room].role = RD_ROLE_START;
}

/* The way to the goal and the way back from it are both long. It takes two plain rooms. */
static bool choose_ends_by_goal(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    const RdRoom *rooms = level->rooms;
    int32_t goal = 0, start = RD_NONE;
    while (goal < level->room_count && !is_goal(&rooms[goal]))
        goal++;
    if (goal == level->room_count)
        return false;
    level->exit_room = rd_measure_distances(generator, goal);
    for (int32_t room = 0; room < level->room_count; room++)
        if (room != level->exit_room && !rooms[room].prefab &&
            (start == RD_NONE || rooms[room].distance > rooms[start].distance))
            start = room;
    if (start == RD_NONE)
        return false;
    rd_measure_distances(generator, level->start_room = start);
    return true;
}

/* In a tree, the farthest room from anywhere is one end of a longest path. */
static void choose_far_ends(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    level->start_room =
        rd_measure_distances(generator, rng_below(&generator->rng, level->room_count));
    level->exit_room = rd_measure_distances(generator, level->start_room);
    if (level->rooms[level->start_room]
            .prefab) { /* the search may have begun in the only other room */
        level->start_room = level->exit_room;
        level->exit_room = rd_measure_distances(generator, level->start_room);
    }
}

/* The stairs come nearer, to the plain room that is farthest on the map of those at the limit. */
static void spare_side_rooms(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    const RdRoom *rooms = level->rooms;
    const int32_t limit =
        max32(RD_SHORTEST_ROUTE, level->room_count - 1 - generator->options->side_rooms);
    if (generator->options->side_rooms == 0 || rooms[level->exit_room].distance <= limit)
        return;
    int32_t best = 0;
    for (int32_t room = 0; room < level->room_count; room++) {
        const int32_t merit = rooms[room].distance * 2 * RD_MAX_SIDE +
                              point_manhattan(rooms[room].centre, rooms[level->start_room].centre);
        if (rooms[room].distance >= RD_SHORTEST_ROUTE && rooms[room].distance <= limit &&
            !rooms[room].prefab && merit > best) {
            best = merit;
            level->exit_room = room;
        }
    }
}

void rd_choose_ends(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    if (!choose_ends_by_goal(generator)) {
        choose_far_ends(generator);
        spare_side_rooms(generator);
    }
    level->start = level->rooms[level->start_room].centre;
    level->exit = level->rooms[level->exit_room].centre;
    if (level->room_count == 1)
        choose_far_corners(generator);
}
