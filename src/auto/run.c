/* Running in one direction, until there is something to look at. */
#include "steps.h"

static bool is_of_interest(Spot spot) {
    return ground_is_door(spot.ground) || spot.ground == GROUND_STAIRS || spot.item.kind ||
           spot_has_chest(spot);
}

/* Whether the run has come alongside something, which it would otherwise leave behind. */
static bool is_passing_something(const AutoAction *action, const View *view) {
    EACH_STRAIGHT_DIRECTION(side) {
        const Point at = point_step(view->at, side);
        if (side != action->goal.direction && !point_equal(at, action->last.at) &&
            is_of_interest(view_spot(view, at)))
            return true;
    }
    return false;
}

/* Turns the run the one way that a corridor goes on; false at a fork or an end. */
static bool follow_corridor(AutoAction *action, const View *view) {
    int32_t ways = 0;
    EACH_STRAIGHT_DIRECTION(side) {
        const Point at = point_step(view->at, side);
        const bool behind =
            point_manhattan(at, action->last.at) < point_manhattan(view->at, action->last.at);
        if (!behind && ground_is_walkable(view_spot(view, at).ground)) {
            action->goal.direction = side;
            ways++;
        }
    }
    return ways == 1;
}

/* A run goes on through a door into a corridor, but waits in the doorway of a room. */
static bool run_goes_on(AutoAction *action, const View *view) {
    const Spot here = view_spot(view, view->at);
    if (here.item.kind || here.ground == GROUND_STAIRS || spot_has_keystone(here))
        return false;
    if (here.ground == GROUND_FLOOR)
        return !is_passing_something(action, view);
    if (!follow_corridor(action, view))
        return false;
    return view_spot(view, point_step(view->at, action->goal.direction)).ground != GROUND_FLOOR;
}

Reason step_run(AutoAction *action, const View *view, Command *command) {
    if (action->commands && !run_goes_on(action, view))
        return because(STOP_DONE);
    command->direction = action->goal.direction;
    const Reason reason = obstacle_to_step(&action->awareness, view, view->at, command->direction);
    return reason.stop == STOP_BLOCKED ? done_or(action, reason) : straight_ahead(reason);
}
