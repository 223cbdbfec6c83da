#include "game/sounding.h"

#include "game/rules/graph/dig.h"

static bool is_place_to_stand(const View *view, int32_t room, Point at) {
    return room_at(view->game, at) == room && spot_is_open(view_spot(view, at));
}

bool view_rings_hollow(const View *view, Point wall) {
    const Ground ground = view_spot(view, wall).ground;
    RdBore bore;
    return view->game && (ground == GROUND_WALL || ground == GROUND_LAMP) &&
           dig_survey_from(view->game, room_near(view->game, view->at), wall, &bore);
}

Sounding view_sound_walls(const View *view) {
    Sounding best = {NOWHERE, NOWHERE};
    if (!view->game)
        return best;
    const int32_t room = room_near(view->game, view->at);
    const Rect box = view->game->rooms.items[room].box;
    int32_t least = INT32_MAX;
    EACH_CELL(at, box)
        EACH_STRAIGHT_DIRECTION(way) {
            const Point wall = point_step(at, way);
            if (point_distance(view->at, at) < least && is_place_to_stand(view, room, at) &&
                view_rings_hollow(view, wall)) {
                best = (Sounding){at, wall};
                least = point_distance(view->at, at);
            }
        }
    return best;
}
