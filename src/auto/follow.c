/* Following the signs: to each key that is needed, and then to the destination. */
#include "steps.h"

#include <stddef.h>

enum { NOT_SIGNED = INT32_MAX };

/* How many rooms off the destination is from a cell, if it is there or a door there names it. */
static int32_t rooms_from(const View *view, Point at, int32_t destination) {
    if (point_equal(at, view->signs.destinations[destination].at))
        return 0;
    const bool is_door = ground_is_door(view_spot(view, at).ground);
    const Signpost *post = is_door ? signpost_at(&view->signs, at) : NULL;
    return post && post->rooms[destination] ? post->rooms[destination] : NOT_SIGNED;
}

static bool is_on_floor(const View *view, Point at) {
    return ground_is_in_room(view_spot(view, at).ground);
}

static void head_for_waypoint(AutoAction *action, const View *view, int32_t destination) {
    const Destination *goal = &view->signs.destinations[destination];
    const Point waypoint = goal->waypoint;
    action->leg = (Leg){destination, goal->rooms};
    if (point_equal(waypoint, NOWHERE)) {
        course_set(&action->course, COURSE_SEARCH, NOWHERE);
    } else if (view->falls.begun || point_equal(waypoint, goal->at) ||
               !is_on_floor(view, waypoint)) {
        course_set(&action->course, COURSE_TO_CELL, waypoint);
    } else {
        action->leg.rooms = min32(goal->rooms + 1, rooms_from(view, view->at, destination));
        course_set(&action->course, COURSE_INTO_ROOM, waypoint);
    }
}

static bool is_further_on(const View *view, Point at, const void *context) {
    const Leg *leg = context;
    return rooms_from(view, at, leg->destination) < leg->rooms;
}

/* The signs count rooms, not steps, and know of no traps. So the walk makes for the furthest place
 * on the journey to which a way is known, unless that is longer than the signs' whole reckoning. */
static void look_ahead(AutoAction *action, const View *view) {
    Leg *leg = &action->leg;
    const int32_t steps = view->signs.destinations[leg->destination].needs;
    while (leg->rooms > 0) {
        const Point further = course_probe(&action->course, view, is_further_on, leg, steps);
        if (point_equal(further, NOWHERE))
            return;
        leg->rooms = rooms_from(view, further, leg->destination);
        course_set(&action->course, COURSE_TO_CELL, further);
    }
}

/* A leg is given up only for a nearer room, since its way may be back through a door whose signs
 * would turn the walk round. Falling corridors are another matter. */
static bool is_leg_over(const AutoAction *action, const View *view, int32_t destination) {
    const Destination *goal = &view->signs.destinations[destination];
    const Point target = action->course.target;
    if (destination != action->leg.destination)
        return true;
    const bool in_last_room =
        !point_equal(goal->at, NOWHERE) && point_equal(goal->waypoint, goal->at);
    if (view->falls.begun || action->course.type == COURSE_SEARCH || in_last_room)
        return !point_equal(goal->waypoint, target);
    return point_equal(view->at, target) ||
           (is_on_floor(view, view->at) && goal->rooms < action->leg.rooms);
}

static Reason follow_signs(AutoAction *action, const View *view, int32_t destination,
                           Command *command) {
    if (is_leg_over(action, view, destination))
        head_for_waypoint(action, view, destination);
    if (!view->falls.begun)
        look_ahead(action, view);
    if (action->course.type != COURSE_SEARCH)
        return step_travel(action, view, command);
    const Reason reason = course_next(&action->course, view, &command->direction);
    return reason.stop == STOP_ALREADY_THERE ? because(STOP_NO_ROUTE) : reason;
}

static bool has_item(const View *view, Point at, const void *context) {
    return view_spot(view, at).item.kind == *(const Kind *)context && view_would_take(view, at);
}

/* No sign leads to a key that a monster has dropped, but the player may have seen it. */
static Reason follow_or_fetch(AutoAction *action, const View *view, int32_t destination,
                              Command *command) {
    const Kind key = view->signs.destinations[destination].key;
    const Point dropped =
        key ? course_probe(&action->course, view, has_item, &key, INT32_MAX) : NOWHERE;
    if (point_equal(dropped, NOWHERE) || point_equal(dropped, view->at))
        return follow_signs(action, view, destination, command);
    action->leg.destination = NO_DESTINATION;
    if (!point_equal(dropped, action->course.target))
        course_set(&action->course, COURSE_TO_CELL, dropped);
    return step_travel(action, view, command);
}

static Reason why_gone(const AutoAction *action, const Destination *goal) {
    const Reason gone = {STOP_GONE, goal->item.kind};
    if (goal->holder == KIND_PLAYER)
        return done_or(action, (Reason){STOP_OWNED, goal->item.kind});
    if (goal->holder)
        return (Reason){STOP_CARRIED, goal->holder};
    return goal->fate == FATE_TAKEN ? done_or(action, gone) : gone;
}

Reason step_follow(AutoAction *action, const View *view, Command *command) {
    const int32_t destination = action->goal.destination;
    if (destination < 0 || destination >= view->signs.count)
        return because(STOP_NO_ROUTE);
    if (view->signs.destinations[destination].fate != FATE_WAITING)
        return why_gone(action, &view->signs.destinations[destination]);
    if (view->signs.destinations[destination].type == DESTINATION_STAIR && falls_fork(&view->falls))
        return because(STOP_FORK);
    if (view->signs.destinations[destination].followed)
        return follow_or_fetch(action, view, signs_first_errand(&view->signs, destination),
                               command);
    *command = (Command){.type = COMMAND_FOLLOW, .slot = destination};
    return because(STOP_NONE);
}
