#include "game/rules/graph/lintels.h"

#include "game/rules/graph/distances.h"

/* The graph is rooted at the stairs, so a bridge is the way on for whoever is beyond it. */
static Lintel lintel_of(const Game *game, int32_t corridor, int32_t door_room) {
    const RdGraph *graph = &game->layout.graph;
    if (!rd_is_bridge(graph, corridor))
        return LINTEL_LOOP;
    const bool inside = corridor_at(game, player_at(game)) == corridor;
    const bool onwards = inside ? door_room != graph->beyond[corridor]
                                : rd_is_beyond(graph, corridor, room_near(game, player_at(game)));
    return onwards ? LINTEL_WAY_ON : LINTEL_DEAD_END;
}

static void set_lintel(SpotGrid *grid, int32_t door, Lintel lintel) {
    Spot spot = grid_get(grid, door);
    spot.lintel = (uint8_t)lintel;
    if (ground_is_door(spot.ground))
        grid_set(grid, door, spot);
}

static void label_doors(Game *game, int32_t corridor) {
    if (corridor == NO_CORRIDOR || corridor_has_fallen(game, corridor))
        return;
    for (int32_t end = 0; end < 2; end++) {
        const int32_t room = game->layout.corridors.items[corridor].rooms[end];
        const int32_t door = grid_index(game->size, corridor_door(game, corridor, room));
        const Lintel lintel = lintel_of(game, corridor, room);
        set_lintel(&game->spots, door, lintel);
        set_lintel(&game->memory, door, lintel);
    }
}

static void label_all_doors(Game *game) {
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++)
        label_doors(game, corridor);
}

void lintels_survey(Game *game) {
    layout_build_graph(&game->layout);
    label_all_doors(game);
    distances_survey(game);
}

void lintels_follow(Game *game, Point from) {
    if (point_distance(from, player_at(game)) > 1) {
        label_all_doors(game);
        return;
    }
    label_doors(game, corridor_at(game, from));
    label_doors(game, corridor_at(game, player_at(game)));
}
