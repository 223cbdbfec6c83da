#include "game/common/noise_carry.h"

#include "game/generation.h"

static int32_t shut_at(const SpotGrid *spots, Point door) {
    return !spot_is_open(grid_spot(spots, door));
}

static void carry(const Layout *layout, const SpotGrid *spots, Volumes *volumes, int32_t room,
                  int32_t volume) {
    if (volume <= volumes->rooms[room])
        return;
    volumes->rooms[room] = volume;
    EACH_EXIT(way, &layout->graph, room) {
        const Point near = layout_door(layout, way->corridor, room),
                    far = layout_door(layout, way->corridor, way->leads_to);
        const int32_t doors =
            shut_at(spots, near) + (!point_equal(near, far) && shut_at(spots, far));
        carry(layout, spots, volumes, way->leads_to, volume - 1 - doors);
    }
}

Volumes noise_volumes(const Layout *layout, const SpotGrid *spots, Point at, int32_t loudness) {
    Volumes volumes = {0};
    const int32_t corridor = layout_corridor_at(layout, at), room = layout_room_near(layout, at);
    const int32_t muffled =
        corridor == NO_CORRIDOR ? 0 : shut_at(spots, layout_door(layout, corridor, room));
    carry(layout, spots, &volumes, room, loudness + KEEN_EARS - muffled);
    return volumes;
}
