/* Getting about: what the bots walk to, and what they walk round. */
#include "parts.h"

#include "game/forecast.h"

enum {
    COST_SEEP = 3,
    COST_NEAR_MONSTER = 4,
    COST_MONSTER = 10,
    COST_MARKED = 30,
    COST_HAZARD = 40
};
enum {
    MEMORY_TURNS = 40,
    WIDE_BERTH = 3,
    LONGEST_CHASE = 25,
    REPLAN_EVERY = 8,
    SEEP_MARGIN = 25,
    NEAR_DETOUR = 14,
    LONGEST_STAY = 900
};

static int32_t monster_cost(const Bot *bot, const View *view, Point at) {
    int32_t cost = 0;
    for (int32_t i = 0; i < bot->monsters.count; i++) {
        const RememberedMonster *monster = &bot->monsters.items[i];
        const int32_t distance = point_distance(at, monster->at);
        if (distance > WIDE_BERTH || view->turn - monster->turn > MEMORY_TURNS)
            continue;
        const int32_t berth = bot->policy == POLICY_RECKLESS           ? 0
                              : kind_has(monster->kind, TAG_AVOIDABLE) ? WIDE_BERTH
                                                                       : 1;
        if (distance <= berth)
            cost += distance == 0 ? COST_MONSTER * (1 + berth)
                                  : COST_NEAR_MONSTER * (1 + berth - distance);
    }
    return cost;
}

static int32_t step_cost(const View *view, Point at, const void *context) {
    const Bot *bot = context;
    const Spot spot = view_spot(view, at);
    const bool plain = !spot.fixture && !spot.haze && !(spot.flags & SPOT_BOLTED) &&
                       ground_is_walkable(spot.ground) && !kind_has(spot.cover, TAG_FRAGILE);
    if (!plain && !view_can_enter(view, at))
        return ROUTE_BARRED;
    const int32_t peril =
        (spot.flags & SPOT_SEEP ? COST_SEEP : 0) + (spot.flags & SPOT_MARKED ? COST_MARKED : 0);
    return 1 + (!plain && view_hazard_at(view, at) ? COST_HAZARD : 0) +
           monster_cost(bot, view, at) + (bot->policy == POLICY_CAREFUL ? peril : 0);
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
static bool keep_going(Bot *bot, const View *view, Command *command) {
    if (!bot->goal || view->sighting_count ||
        bot->progress >= min32(REPLAN_EVERY, bot->route.steps.count))
        return false;
    const Point *step = &bot->route.steps.items[bot->progress];
    if (!point_equal(step[-1], view->at) || point_distance(view->at, *step) != 1 ||
        step_cost(view, *step, bot) != 1 || !bot->goal(view, bot->route.goal, bot))
        return false;
    bot->progress++;
    return suggest(
        command, (Command){.type = COMMAND_MOVE, .direction = direction_towards(view->at, *step)});
}

static bool is_by_quarry(const View *view, Point at, const void *context) {
    (void)view;
    return point_distance(at, ((const Bot *)context)->quarry) <= 1;
}

bool close_in(Bot *bot, const View *view, const Sighting *monster, Command *command) {
    bot->quarry = monster ? monster->at : bot->quarry;
    if (point_equal(bot->quarry, NOWHERE))
        return false;
    /* A chase that comes to nothing is given up, for as long again. */
    const bool worthwhile = bot->chase++ % (2 * LONGEST_CHASE) < LONGEST_CHASE;
    if (worthwhile && head_for(bot, view, is_by_quarry, 2 * COST_HAZARD, command))
        return true;
    bot->quarry = NOWHERE;
    return false;
}

static bool is_stairs(const View *view, Point at, const void *context) {
    (void)context;
    return view_spot(view, at).ground == GROUND_STAIRS;
}

static bool may_leave(const View *view) {
    return view->level.depth < LAST_DEPTH || view->sandbox || hero_has_prize(&view->hero);
}

bool head_for_stairs(Bot *bot, const View *view, int32_t budget, Command *command) {
    return may_leave(view) && !point_equal(view->stairs, NOWHERE) &&
           (take_offer(view, COMMAND_DESCEND, command) ||
            head_for(bot, view, is_stairs, budget, command));
}

/* What the run cannot go on without. */
static bool is_needed(const View *view, Point at, const void *context) {
    (void)context;
    const Category item = kind_info(view_spot(view, at).item.kind)->category;
    return item == CATEGORY_KEY || item == CATEGORY_PRIZE ||
           (borders_unknown(view, at) && !point_equal(at, view->at));
}

static bool is_worth_a_visit(const View *view, Point at, const void *context) {
    const Bot *bot = context;
    Direction way;
    if (view_hazard_at(view, at) || point_equal(at, view->at) ||
        (bot->policy == POLICY_CAREFUL && (view_spot(view, at).flags & SPOT_SEEP)))
        return false;
    return view_would_take(view, at) || borders_unknown(view, at) ||
           (bot->policy == POLICY_CAREFUL && find_chest(view, at, &way));
}

/* With nothing left to do, the bot patrols: this picks a scattering of floor cells that are out of
 * sight, and a different one every 40 turns. */
static bool is_far_off(const View *view, Point at, const void *context) {
    (void)context;
    const Spot spot = view_spot(view, at);
    return spot.ground == GROUND_FLOOR && !(spot.flags & SPOT_VISIBLE) &&
           (at.x * 7 + at.y * 13) % 97 == view->turn / 40 % 97;
}

/* How far it is worth going for loot or a look round; 0 for any distance, negative for none. */
static int32_t detour_budget(const Bot *bot, const View *view) {
    if (point_equal(view->stairs, NOWHERE) || !may_leave(view))
        return 0;
    if (view->turn - bot->level_began > LONGEST_STAY || hero_has_prize(&view->hero))
        return -1;
    if (bot->policy == POLICY_RECKLESS || view->level.depth == 1 || view->sandbox)
        return 0;
    const bool failing =
        4 * view->health < view->max_health && slot_for(view, is_healing) == NO_SLOT;
    if (view->seep_risen || failing)
        return view_spot(view, view->at).flags & SPOT_SEEP || failing ? -1 : NEAR_DETOUR;
    return view->seep_turns + SEEP_MARGIN;
}

Command roam(Bot *bot, const View *view) {
    Command command = {.type = COMMAND_WAIT};
    Direction way;
    const int32_t budget = detour_budget(bot, view);
    if (bot->policy == POLICY_CAREFUL && budget >= 0 && find_chest(view, view->at, &way))
        return (Command){.type = COMMAND_MOVE, .direction = way};
    if (bot->policy == POLICY_CAREFUL && budget >= 0 && take_wager(bot, view, budget, &command))
        return command;
    if (keep_going(bot, view, &command) ||
        (budget >= 0 && head_for(bot, view, is_worth_a_visit, budget, &command)) ||
        head_for_stairs(bot, view, 0, &command) || head_for(bot, view, is_needed, 0, &command) ||
        head_for(bot, view, is_far_off, 0, &command))
        return command;
    return (Command){.type = COMMAND_WAIT};
}
