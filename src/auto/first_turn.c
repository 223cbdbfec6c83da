#include "auto/first_turn.h"

#include "steps.h"

static AutoAction *copy_of(const AutoAction *action) {
    AutoAction *copy = auto_new();
    const Route *route = &action->course.route;
    *copy = *action;
    copy->course.awareness = &copy->awareness;
    copy->course.other = (Route){0};
    copy->course.route =
        (Route){.goal = route->goal, .cost = route->cost, .hindered = route->hindered};
    for (int32_t i = 0; i < route->steps.count; i++)
        LIST_PUSH(copy->course.route.steps, route->steps.items[i]);
    return copy;
}

/* Choosing which signs to follow takes no turn, so the first turn is the step after that. */
static Stop next_after_choosing(AutoAction *action, const View *view, Command *command) {
    View chosen = *view;
    for (int32_t i = 0; i < chosen.signs.count; i++)
        chosen.signs.destinations[i].followed = i == command->slot;
    return auto_next(action, &chosen, command);
}

static FirstTurn start(AutoAction *copy, const View *view, AutoGoal goal) {
    FirstTurn first;
    auto_start(copy, view, goal);
    first.stop = auto_next(copy, view, &first.command);
    if (!first.stop && first.command.type == COMMAND_FOLLOW)
        first.stop = next_after_choosing(copy, view, &first.command);
    first.subject = auto_subject(copy);
    return first;
}

FirstTurn auto_first_turn(const AutoAction *action, const View *view, AutoGoal goal) {
    AutoAction *copy = copy_of(action);
    const FirstTurn first = start(copy, view, goal);
    auto_free(copy);
    return first;
}

Route auto_first_route(const AutoAction *action, const View *view, AutoGoal goal) {
    AutoAction *copy = copy_of(action);
    const FirstTurn first = start(copy, view, goal);
    Route route = {0};
    if (!first.stop && first.command.type == COMMAND_MOVE) {
        route = copy->course.route;
        copy->course.route = (Route){0};
    }
    auto_free(copy);
    return route;
}
