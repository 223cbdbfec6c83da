#include "game/sounding.h"

#include "game/rules/graph/dig.h"

static bool is_place_to_stand(const View *view, int32_t room, Point at) {
    return room_at(view->game, at) == room && spot_is_open(view_spot(view, at));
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
            const Ground ground = view_spot(view, wall).ground;
            RdBore bore;
            if ((ground == GROUND_WALL || ground == GROUND_LAMP) &&
                point_distance(view->at, at) < least && is_place_to_stand(view, room, at) &&
                dig_survey_from(view->game, room, wall, &bore)) {
                best = (Sounding){at, wall};
                least = point_distance(view->at, at);
            }
        }
    return best;
}
