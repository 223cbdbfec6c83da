/* Gives each room its role, by where it lies between the start and the stairs. */
#include "graph.h"
#include "stages.h"

/* Every corridor that is not a bridge is part of a loop, and so are its two rooms. */
static void assign_loop_roles(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    rd_find_bridges(generator, level->start_room);
    for (int32_t i = 0; i < level->corridor_count; i++)
        if (!rd_is_bridge(&generator->graph, i))
            for (int32_t end = 0; end < 2; end++)
                level->rooms[level->corridors[i].rooms[end]].role = RD_ROLE_LOOP;
}

/* Walks back from the stairs, always to a room that is nearer to the start. */
static void assign_route_roles(RdGenerator *generator) {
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
        assign_loop_roles(generator);
    assign_route_roles(generator);
    level->rooms[level->exit_room].role = RD_ROLE_STAIRS;
    level->rooms[level->start_room].role = RD_ROLE_START;
}
