/* What an automatic action would do first, without starting it. */
#ifndef AUTO_FIRST_TURN_H
#define AUTO_FIRST_TURN_H

#include "auto/action.h"
#include "auto/route.h"

typedef struct {
    Stop stop;       /* STOP_NONE if it would take a turn */
    Kind subject;    /* as auto_subject gives it */
    Command command; /* of that turn */
} FirstTurn;

/* It is tried on a copy of the action's memory, so a warning that has been given counts, and one
 * that has not is still to come. */
FirstTurn auto_first_turn(const AutoAction *action, const View *view, AutoGoal goal);

/* The way that it would set out on, as far as that is known. It has no steps if the action would
 * not start. Release it with route_free. */
Route auto_first_route(const AutoAction *action, const View *view, AutoGoal goal);

#endif
