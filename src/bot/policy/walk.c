/* Getting from here to there: what the bots walk round. */
#include "parts.h"

enum {
    COST_NEAR_SLEEPER = 1,
    COST_NOISE = 3,
    COST_NEAR_MONSTER = 4,
    COST_MONSTER = 10,
    COST_MARKED = 30,
    COST_HAZARD = 40
};
enum { MEMORY_TURNS = 40, WIDE_BERTH = 3, LONGEST_CHASE = 25, REPLAN_EVERY = 6 };

static int32_t monster_cost(const Bot *bot, const View *view, Point at) {
    int32_t cost = 0;
    for (int32_t i = 0; i < bot->monsters.count; i++) {
        const RememberedMonster *monster = &bot->monsters.items[i];
        const int32_t distance = point_distance(at, monster->at);
        if (distance > WIDE_BERTH || view->turn - monster->turn > MEMORY_TURNS)
            continue;
        const int32_t berth = !takes_care(bot)                         ? 0
                              : kind_has(monster->kind, TAG_AVOIDABLE) ? WIDE_BERTH
                                                                       : 1;
        if (distance <= berth)
            cost += distance == 0 ? COST_MONSTER * (1 + berth)
                                  : COST_NEAR_MONSTER * (1 + berth - distance);
        else if (takes_care(bot) && monster->mood == MOOD_ASLEEP && distance <= view->tread)
            cost += COST_NEAR_SLEEPER;
    }
    return cost;
}

static int32_t step_cost(const View *view, Point at, const void *context) {
    const Bot *bot = context;
    const Spot spot = view_spot(view, at);
    if (!ground_is_walkable(spot.ground) || (bot->in_room && ground_is_door(spot.ground)))
        return ROUTE_BARRED;
    const bool plain = !spot.fixture && !spot.haze && !(spot.flags & SPOT_BOLTED) &&
                       !kind_has(spot.cover, TAG_FRAGILE);
    if (!plain && !view_can_enter(view, at))
        return ROUTE_BARRED;
    const int32_t peril = (spot.flags & SPOT_SEEP ? seep_harm(view->level.depth) : 0) +
                          (spot.flags & SPOT_MARKED ? COST_MARKED : 0);
    const int32_t noise = takes_care(bot) && kind_has(spot.cover, TAG_RUSTLES) ? COST_NOISE : 0;
    return 1 + noise + (!plain && view_hazard_at(view, at) ? COST_HAZARD : 0) +
           monster_cost(bot, view, at) + (bot->policy == POLICY_RECKLESS ? 0 : peril);
}

bool head_for(Bot *bot, const View *view, GoalTest *is_goal, int32_t budget, Command *command) {
    bot->goal = NULL;
    const Search search = {.is_goal = is_goal, .cost = step_cost, .context = bot, .budget = budget};
    if (!route_find(&bot->route, view, search) || bot->route.steps.count == 0)
        return false;
    bot->goal = is_goal;
    bot->progress = 1;
    return suggest(command, route_first_move(&bot->route, view));
}

/* Searching afresh at every step would be most of a bot's work. */
bool keep_going(Bot *bot, const View *view, Command *command) {
    if (!bot->goal || view_has_company(view) || view->falls.begun ||
        bot->progress >= min32(REPLAN_EVERY, bot->route.steps.count))
        return false;
    const Point *next = &bot->route.steps.items[bot->progress];
    const int32_t usual =
        1 + (view_spot(view, *next).flags & SPOT_SEEP ? seep_harm(view->level.depth) : 0);
    if (!point_equal(next[-1], view->at) || point_distance(view->at, *next) != 1 ||
        step_cost(view, *next, bot) != usual || !bot->goal(view, bot->route.goal, bot))
        return false;
    bot->progress++;
    return step(command, direction_towards(view->at, *next));
}

bool is_by_unknown(const View *view, Point at, const void *context) {
    (void)context;
    return !point_equal(at, view->at) && borders_unknown(view, at);
}

static bool is_target(const View *view, Point at, const void *context) {
    (void)view;
    return point_equal(at, ((const Bot *)context)->target);
}

static bool is_beside_target(const View *view, Point at, const void *context) {
    return point_distance(at, ((const Bot *)context)->target) <= 1 &&
           (point_equal(at, view->at) || !view_hazard_at(view, at));
}

bool head_to(Bot *bot, const View *view, Point target, int32_t budget, Command *command) {
    bot->target = target;
    return head_for(bot, view, is_target, budget, command);
}

bool head_beside(Bot *bot, const View *view, Point target, int32_t budget, Command *command) {
    bot->target = target;
    return head_for(bot, view, is_beside_target, budget, command);
}

bool close_in(Bot *bot, const View *view, const Sighting *monster, Command *command) {
    bot->quarry = monster ? monster->at : bot->quarry;
    if (point_equal(bot->quarry, NOWHERE))
        return false;
    /* A chase that comes to nothing is given up, for as long again. */
    const bool worthwhile = bot->chase++ % (2 * LONGEST_CHASE) < LONGEST_CHASE;
    if (worthwhile && head_beside(bot, view, bot->quarry, 2 * COST_HAZARD, command))
        return true;
    bot->quarry = NOWHERE;
    return false;
}

static bool is_stairs(const View *view, Point at, const void *context) {
    (void)context;
    return view_spot(view, at).ground == GROUND_STAIRS;
}

bool may_leave(const View *view) {
    return view->level.depth < LAST_DEPTH || view->sandbox || hero_has_prize(&view->hero);
}

bool head_for_stairs(Bot *bot, const View *view, int32_t budget, Command *command) {
    return may_leave(view) && !point_equal(view->stairs, NOWHERE) &&
           (take_offer(view, COMMAND_DESCEND, command) ||
            head_for(bot, view, is_stairs, budget, command));
}
