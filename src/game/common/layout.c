#include "game/layout.h"

#include "base/memory.h"
#include "game/generation.h"

#include <stdlib.h>

void layout_lay_corridor(Layout *layout, int32_t corridor) {
    const RdCorridor *ends = &layout->corridors.items[corridor];
    for (int32_t i = 0; i < ends->length; i++) {
        const int32_t cell = grid_index(layout->size, layout->paths.items[ends->first + i]);
        layout->corridor_at.items[cell] = corridor;
        layout->tiles.items[cell] =
            i == 0 || i == ends->length - 1 ? RD_TILE_DOOR : RD_TILE_CORRIDOR;
    }
}

void layout_fill(Layout *layout, const RdLevel *level) {
    const int32_t area = size_area(level->size);
    layout->size = level->size;
    layout->start = layout->seep_source = level->start;
    layout->exit = level->exit;
    layout->second_exit = NOWHERE;
    ARRAY_FILL(layout->rooms, level->rooms, level->room_count);
    ARRAY_RESET(layout->room_states, level->room_count);
    for (int32_t i = 0; i < level->room_count; i++) {
        RdRoom *room = &layout->rooms.items[i];
        room->prefab = NULL; /* A run keeps what was drawn, and not the drawing. */
        room->origin = room->mirror = (Point){0, 0};
        room->turned = false;
        layout->room_states.items[i].walked_in_by = NO_CORRIDOR;
    }
    ARRAY_FILL(layout->corridors, level->corridors, level->corridor_count);
    ARRAY_RESET(layout->corridor_states, level->corridor_count);
    ARRAY_FILL(layout->paths, level->paths, level->path_count);
    ARRAY_FILL(layout->tiles, level->tiles, area);
    ARRAY_FILL(layout->room_at, level->room_at, area);
    ARRAY_RESET(layout->corridor_at, area);
    for (int32_t cell = 0; cell < area; cell++)
        layout->corridor_at.items[cell] = NO_CORRIDOR;
    for (int32_t corridor = 0; corridor < level->corridor_count; corridor++)
        layout_lay_corridor(layout, corridor);
    ARRAY_RESET(layout->nodes, 0);
    ARRAY_RESET(layout->exits, 0);
    ARRAY_RESET(layout->beyond, 0);
}

static void link_graph(Layout *layout) {
    layout->graph = (RdGraph){
        .nodes = layout->nodes.items, .exits = layout->exits.items, .beyond = layout->beyond.items};
}

void layout_build_graph(Layout *layout) {
    const int32_t corridors = layout->corridors.count;
    bool *fallen = memory_new(corridors, sizeof *fallen);
    for (int32_t corridor = 0; corridor < corridors; corridor++)
        fallen[corridor] = layout->corridor_states.items[corridor].fallen;
    RdGraph graph = {0};
    graph_build(&graph, layout->rooms.count, layout->corridors.items, corridors, fallen,
                layout_room_near(layout, layout->exit));
    ARRAY_FILL(layout->nodes, graph.nodes, layout->rooms.count);
    ARRAY_FILL(layout->beyond, graph.beyond, corridors);
    ARRAY_RESET(layout->exits, 2 * corridors);
    for (int32_t i = 0; i < 2 * corridors; i++)
        if (!fallen[i / 2])
            layout->exits.items[i] = graph.exits[i];
    link_graph(layout);
    rd_graph_free(&graph);
    free(fallen);
}

int32_t layout_add_corridor(Layout *layout, const RdBore *bore) {
    const int32_t corridor = layout->corridors.count++;
    layout->corridors.items[corridor] =
        (RdCorridor){{bore->rooms[0], bore->rooms[1]}, layout->paths.count, bore->length};
    layout->corridor_states.items[layout->corridor_states.count++] = (CorridorState){0};
    for (int32_t i = 0; i < bore->length; i++)
        layout->paths.items[layout->paths.count++] = rd_bore_cell(bore, i);
    layout_lay_corridor(layout, corridor);
    return corridor;
}

void layout_relink(Layout *layout) {
    ARRAY_RELINK(layout->rooms);
    ARRAY_RELINK(layout->room_states);
    ARRAY_RELINK(layout->corridors);
    ARRAY_RELINK(layout->corridor_states);
    ARRAY_RELINK(layout->paths);
    ARRAY_RELINK(layout->tiles);
    ARRAY_RELINK(layout->room_at);
    ARRAY_RELINK(layout->corridor_at);
    ARRAY_RELINK(layout->nodes);
    ARRAY_RELINK(layout->exits);
    ARRAY_RELINK(layout->beyond);
    link_graph(layout);
}

int32_t layout_room_near(const Layout *layout, Point at) {
    const int32_t corridor = layout_corridor_at(layout, at);
    if (corridor == NO_CORRIDOR)
        return max32(layout_room_at(layout, at), 0);
    const int32_t *rooms = layout->corridors.items[corridor].rooms;
    return rooms[point_manhattan(at, layout_door(layout, corridor, rooms[1])) <
                 point_manhattan(at, layout_door(layout, corridor, rooms[0]))];
}
