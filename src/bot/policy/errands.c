/* How a bot follows the signs to a destination, fetching any key on the way. */
#include "parts.h"

enum { PATIENCE = 80, STEPS_FOR_SCREE = 6 };

static void set_out(Bot *bot, const View *view, int32_t destination) {
    bot->errand.destination = destination;
    bot->errand.deadline = view->turn + 3 * view->signs.destinations[destination].needs + PATIENCE;
    bot->errand.digs = 0;
}

/* To a cell of this room if it knows a way, and otherwise to what it has not seen of the room. */
static bool cross_room(Bot *bot, const View *view, Point target, Command *command) {
    bot->in_room = true;
    const bool found =
        (!point_equal(target, NOWHERE) && head_to(bot, view, target, ANY_DISTANCE, command)) ||
        head_for(bot, view, is_by_unknown, ANY_DISTANCE, command);
    bot->in_room = false;
    return found;
}

static bool is_on_floor(const View *view, Point at) {
    return ground_is_in_room(view_spot(view, at).ground);
}

static bool arrive(const View *view, const Destination *goal, Command *command) {
    if (goal->type == DESTINATION_STAIR)
        return take_offer(view, COMMAND_DESCEND, command);
    return has_free_slot(view) && take_offer(view, COMMAND_TAKE, command);
}

static bool go_to(Bot *bot, const View *view, const Destination *goal, Command *command) {
    if (point_equal(goal->at, view->at))
        return arrive(view, goal, command);
    if (point_equal(goal->waypoint, NOWHERE))
        return cross_room(bot, view, NOWHERE, command);
    if (!view_can_enter(view, goal->waypoint))
        return false;
    if (goal->rooms == 0 && is_on_floor(view, view->at) && is_on_floor(view, goal->waypoint) &&
        cross_room(bot, view, goal->waypoint, command))
        return true;
    /* Over ice, the way on can be back through the doorway, from which the signs point in again. */
    const bool stepped_back = ground_is_door(view_spot(view, view->at).ground) &&
                              point_equal(goal->waypoint, bot->last[0]) &&
                              bot->route.steps.count > 1 &&
                              point_equal(bot->route.steps.items[0], view->at);
    return dig_short_cut(bot, view, goal, command) ||
           head_to(bot, view, stepped_back ? bot->route.goal : goal->waypoint, ANY_DISTANCE,
                   command) ||
           (is_on_floor(view, view->at) && cross_room(bot, view, NOWHERE, command));
}

/* The signs reckon on some delay, so a prize that is nearly in time is still worth going on for. */
static bool is_still_on(const Bot *bot, const View *view) {
    const Destination *goal = &view->signs.destinations[bot->errand.destination];
    if (view->falls.begun)
        return bot->errand.destination == next_destination(bot, view);
    return goal->fate == FATE_WAITING && !bot->errand.given_up[bot->errand.destination] &&
           (goal->turns_left == NO_SEEP || 3 * goal->needs <= 4 * goal->turns_left);
}

/* The signs point the quick way, whatever its scree would cost. */
static Destination choose_way(const Bot *bot, const View *view, Destination goal) {
    const Way quick = view->falls.quick, round = view->falls.round;
    if (goal.type == DESTINATION_STAIR && takes_care(bot) && falls_fork(&view->falls) &&
        round.steps - quick.steps < STEPS_FOR_SCREE * (quick.scree - round.scree))
        goal.waypoint = round.waypoint;
    return goal;
}

static bool walks_under_fall(const View *view, Command command) {
    const Fall *fall = fall_at(&view->falls, point_step(view->at, command.direction));
    return command.type == COMMAND_MOVE && fall && fall->too_late;
}

/* The last stair is no use without the plumb. A level that release 2 saved has no sign for that, so
 * the bot must search for it, and would otherwise be called back to the stair at every door. */
static bool is_pointless(const View *view, const Destination *goal) {
    return goal->type == DESTINATION_STAIR && !may_leave(view) &&
           (goal->rooms == 0 || signs_find(&view->signs, KIND_PLUMB) == NO_DESTINATION);
}

bool follow_signs(Bot *bot, const View *view, Command *command) {
    Errand *errand = &bot->errand;
    if (view->falls.begun && !errand->escaping)
        *errand = (Errand){.destination = NO_ERRAND, .escaping = true};
    for (int32_t tries = 0; tries < view->signs.count; tries++) {
        if (errand->destination == NO_ERRAND || !is_still_on(bot, view))
            set_out(bot, view, next_destination(bot, view));
        const Destination *goal = &view->signs.destinations[errand->destination];
        if (errand->given_up[errand->destination] || is_pointless(view, goal))
            return false;
        goal = &view->signs.destinations[signs_first_errand(&view->signs, errand->destination)];
        const Destination way = choose_way(bot, view, *goal);
        if (view->turn < errand->deadline && go_to(bot, view, &way, command))
            return !walks_under_fall(view, *command) || stand(command);
        if (view->turn < errand->deadline && (view_spot(view, goal->waypoint).flags & SPOT_BOLTED))
            return stand(command);
        errand->given_up[errand->destination] = true;
    }
    return false;
}
