#include "game/generation.h"
#include "game/layout.h"
#include "game/view.h"

Detour view_detour(const View *view, Point door) {
    const Layout *layout = view->layout;
    const int32_t corridor = layout_corridor_at(layout, door);
    const int32_t here = layout_room_near(layout, view->at);
    const int32_t stairs = layout_room_at(layout, layout->exit);
    const int32_t *ends = layout->corridors.items[corridor].rooms;
    int32_t now[2 * MAX_ROOMS], after[2 * MAX_ROOMS];
    const int32_t fallen = rd_is_bridge(&layout->graph, corridor) ? NO_CORRIDOR : corridor;
    graph_distances(&layout->graph, layout->rooms.count, here, NO_CORRIDOR, NO_ROOM, now);
    graph_distances(&layout->graph, layout->rooms.count, here, fallen, NO_ROOM, after);
    const int32_t far_room = ends[after[ends[1]] > after[ends[0]]];
    return (Detour){layout_door(layout, corridor, far_room), after[far_room], now[stairs],
                    after[stairs]};
}
