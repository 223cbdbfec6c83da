/* The actions that go somewhere by a route. */
#include "game/dig_sites.h"
#include "steps.h"

enum { LAST_CHANCE_TURNS = 15 };

static Reason last_chance(AutoAction *action, const View *view) {
    for (int32_t i = 0; i < view->signs.count; i++) {
        const Destination *prize = &view->signs.destinations[i];
        if (!action->warned_of_last_chance[i] && prize->turns_left != NO_SEEP &&
            destination_is_in_time(prize) && prize->rooms > 0 &&
            turns_to_spare(prize) <= LAST_CHANCE_TURNS) {
            action->warned_of_last_chance[i] = true;
            return (Reason){STOP_LAST_CHANCE, prize->item.kind};
        }
    }
    return because(STOP_NONE);
}

/* A long way round a monster is taken only when the player asks again. */
static Reason check_detour(AutoAction *action, const View *view) {
    const Kind monster = course_detour(&action->course, view);
    if (!monster || monster == action->warned_of_detour)
        return because(STOP_NONE);
    action->warned_of_detour = monster;
    return (Reason){STOP_DETOUR, monster};
}

Reason step_travel(AutoAction *action, const View *view, Command *command) {
    const Point target = action->course.target;
    if (view_spot(view, target).ground == GROUND_UNKNOWN)
        return because(action->goal.type == AUTO_STAIRS ? STOP_NO_STAIRS : STOP_NO_ROUTE);
    const Reason reason = course_next(&action->course, view, &command->direction);
    if (reason.stop != STOP_ALREADY_THERE)
        return reason.stop ? reason : check_detour(action, view);
    if (point_equal(view->at, target))
        return done_or(action, reason);
    const Reason obstacle = obstacle_at(&action->awareness, view, target);
    return obstacle.stop == STOP_BLOCKED ? done_or(action, reason) : straight_ahead(obstacle);
}

static Reason go_to_chest(AutoAction *action, const View *view, Command *command) {
    const Reason reason = step_travel(action, view, command);
    return reason.stop == STOP_DONE ? because(STOP_AT_CHEST) : reason;
}

/* Forcing a chest is loud, so even going to one waits to be asked for. */
static Reason leftovers(AutoAction *action, const View *view, Command *command) {
    const Reason reason = course_leftovers(&action->course, view);
    if (reason.stop != STOP_ONLY_CHESTS)
        return reason;
    if (action->course.route.steps.count == 0)
        return because(STOP_AT_CHEST);
    if (action->commands > 0)
        return reason;
    action->seeks_chest = true;
    course_set(&action->course, COURSE_TO_CELL, action->course.route.goal);
    return go_to_chest(action, view, command);
}

Reason step_explore(AutoAction *action, const View *view, Command *command) {
    if (threat(view).stop)
        return threat(view);
    if (view->falls.begun)
        return because(STOP_ESCAPING);
    if (action->seeks_chest)
        return go_to_chest(action, view, command);
    const Reason chance = last_chance(action, view);
    if (chance.stop)
        return chance;
    const Reason reason = course_next(&action->course, view, &command->direction);
    switch (reason.stop) {
    case STOP_ALREADY_THERE:
        *command = (Command){.type = COMMAND_TAKE, .target = view->at};
        return because(is_marked(&action->awareness, view, view->at) ? STOP_MARKED : STOP_NONE);
    case STOP_NO_ROUTE:
        return leftovers(action, view, command);
    case STOP_LOCKED:
        return (Reason){STOP_ONLY_LOCKS, reason.subject};
    case STOP_HAZARD:
        return (Reason){STOP_ONLY_HAZARDS, reason.subject};
    default:
        return reason;
    }
}

Reason step_dig(AutoAction *action, const View *view, Command *command) {
    DigSite site;
    if (action->commands == 0) {
        if (!view_dig_site(view, action->goal.target, &site))
            return because(STOP_CANNOT_DIG);
        course_set(&action->course, COURSE_TO_CELL, site.stand);
    }
    if (!point_equal(view->at, action->course.target))
        return step_travel(action, view, command);
    if (!view_dig_site(view, action->goal.target, &site))
        return because(STOP_DONE);
    *command = (Command){.type = COMMAND_USE, .slot = action->goal.slot, .target = site.wall};
    return because(STOP_NONE);
}
