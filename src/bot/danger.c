#include "bot/danger.h"

Point step_end(const View *view, Direction direction) {
    const Point next = point_step(view->at, direction);
    if (view->held || !view_can_enter(view, next) || view_monster_at(view, next))
        return NOWHERE;
    return view_landing(view, view->at, direction);
}

bool can_step_clear(const View *view) {
    for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++) {
        const Point end = step_end(view, way);
        if (!point_equal(end, NOWHERE) && !(view_spot(view, end).flags & SPOT_MARKED))
            return true;
    }
    return false;
}

bool shot_catches_player(const View *view, Kind item, Point target) {
    Flight flight;
    if (kind_info(item)->harm.high == 0 || view_aim(view, item, target, &flight) != ACCEPTED)
        return false;
    for (int32_t i = 0; i < flight.blast_count; i++)
        if (point_equal(flight.blast[i], view->at))
            return true;
    return false;
}
