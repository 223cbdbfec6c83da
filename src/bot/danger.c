#include "bot/danger.h"

#include "bot/route.h"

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

int32_t worst_at(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    int32_t harm = hazard_at(view, at) ? kind_info(hazard_at(view, at))->harm.high + 1 : 0;
    int32_t marked = spot.flags & SPOT_MARKED ? kind_info(KIND_FIRE)->harm.high : 0;
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        if (monster->winding_up && marked)
            marked = max32(marked, monster->heavy.high);
        else if (!monster->winding_up && !monster->stunned && monster->mood == MOOD_HUNTING &&
                 point_distance(at, monster->at) == 1)
            harm += monster->taken.high;
    }
    return harm + marked;
}
