#include "game/layout.h"
#include "game/view.h"

enum { UNREACHED = -1 };

static void count_rooms(const Layout *layout, int32_t from, int32_t fallen,
                        int32_t distances[MAX_ROOMS]) {
    int32_t queue[MAX_ROOMS] = {from};
    for (int32_t room = 0; room < MAX_ROOMS; room++)
        distances[room] = room == from ? 0 : UNREACHED;
    for (int32_t i = 0, count = 1; i < count; i++)
        for (const RdExit *way = rd_first_exit(&layout->graph, queue[i]); way;
             way = rd_next_exit(&layout->graph, way))
            if (way->corridor != fallen && distances[way->leads_to] == UNREACHED) {
                distances[way->leads_to] = distances[queue[i]] + 1;
                queue[count++] = way->leads_to;
            }
}

Detour view_detour(const View *view, Point door) {
    const Layout *layout = view->layout;
    const int32_t corridor = layout_corridor_at(layout, door);
    const int32_t here = layout_room_near(layout, view->at);
    const int32_t stairs = layout_room_at(layout, layout->exit);
    const int32_t *ends = layout->corridors.items[corridor].rooms;
    int32_t now[MAX_ROOMS], after[MAX_ROOMS];
    count_rooms(layout, here, NO_CORRIDOR, now);
    count_rooms(layout, here, corridor, after);
    const int32_t far_room = ends[after[ends[1]] > after[ends[0]]];
    return (Detour){layout_door(layout, corridor, far_room), after[far_room], now[stairs],
                    after[stairs]};
}
