/* What the bots do between fights. */
#include "parts.h"

enum { DETOUR = 12, SHORT_DETOUR = 4, WAGER_DETOUR = 25 };

static bool is_dry_and_safe(const View *view, Point at) {
    return !(view_spot(view, at).flags & SPOT_SEEP) && !view_hazard_at(view, at);
}

/* What the run cannot go on without. */
static bool is_needed(const View *view, Point at, const void *context) {
    const Category item = category_of(view_spot(view, at).item.kind);
    return is_by_unknown(view, at, context) ||
           (!point_equal(at, view->at) && (item == CATEGORY_KEY || item == CATEGORY_PRIZE));
}

static bool has_loot(const Bot *bot, const View *view, Point at) {
    const Item item = view_spot(view, at).item;
    return item.kind && view_would_take(view, at) && (!takes_care(bot) || value_of(view, item) > 0);
}

static bool is_by_loot(const View *view, Point at, const void *context) {
    Direction way;
    return !point_equal(at, view->at) &&
           (has_loot(context, view, at) || (takes_care(context) && find_chest(view, at, &way))) &&
           is_dry_and_safe(view, at);
}

static bool is_worth_a_visit(const View *view, Point at, const void *context) {
    return is_by_loot(view, at, context) ||
           (is_by_unknown(view, at, context) && is_dry_and_safe(view, at));
}

/* With nothing left to do, the bot patrols: this picks a scattering of floor cells that are out of
 * sight, and a different one every 40 turns. */
static bool is_far_off(const View *view, Point at, const void *context) {
    (void)context;
    const Spot spot = view_spot(view, at);
    return spot.ground == GROUND_FLOOR && !(spot.flags & SPOT_VISIBLE) &&
           (at.x * 7 + at.y * 13) % 97 == view->turn / 40 % 97;
}

/* A look is far cheaper than a search that finds nothing. */
static bool may_have_loot_within(const Bot *bot, const View *view, int32_t reach) {
    const Rect area = rect_around(view->at, reach);
    EACH_CELL(at, area) {
        const Spot spot = view_spot(view, at);
        if ((spot.fixture && spot_has_chest(spot)) || (spot.item.kind && has_loot(bot, view, at)))
            return true;
    }
    return false;
}

/* The turns that the errand in hand can spare. */
static int32_t slack(const Bot *bot, const View *view) {
    if (view_spot(view, view->at).flags & SPOT_SEEP)
        return 0;
    if (bot->errand.destination == NO_ERRAND)
        return INT16_MAX;
    const Destination *goal = &view->signs.destinations[bot->errand.destination];
    return goal->turns_left == NO_SEEP ? INT16_MAX : goal->turns_left - goal->needs;
}

static bool make_detour(Bot *bot, const View *view, Command *command) {
    const int32_t spare = slack(bot, view), reach = clamp32(spare / 2, SHORT_DETOUR, DETOUR);
    return take_wager(bot, view, clamp32(spare / 2, SHORT_DETOUR, WAGER_DETOUR), command) ||
           (may_use(bot, TRICK_GROUND) && work_sluice(bot, view, command)) ||
           (may_have_loot_within(bot, view, reach) &&
            head_for(bot, view, is_by_loot, reach, command));
}

static bool is_failing(const View *view) {
    return 4 * view->health < view->max_health && slot_for(view, is_healing) == NO_SLOT;
}

static bool tour(Bot *bot, const View *view, Command *command) {
    const bool can_go = !point_equal(view->stairs, NOWHERE) && may_leave(view);
    if (can_go && takes_care(bot) && is_failing(view))
        return false;
    return (takes_care(bot) && take_wager(bot, view, ANY_DISTANCE, command)) ||
           head_for(bot, view, is_worth_a_visit, ANY_DISTANCE, command);
}

static bool is_chased_out(const View *view) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (view->sightings[i].mood == MOOD_HUNTING && is_best_outrun(view, &view->sightings[i]))
            return true;
    return false;
}

/* With the roof coming down, every policy follows the signs, as the stairs key does. */
static bool go_about(Bot *bot, const View *view, Command *command) {
    Direction way;
    if (view->falls.begun || (reads_signs(bot) && is_chased_out(view)))
        return follow_signs(bot, view, command);
    if (takes_care(bot) && find_chest(view, view->at, &way))
        return step(command, way);
    if (!reads_signs(bot) || view->signs.count == 0)
        return tour(bot, view, command);
    return make_detour(bot, view, command) || follow_signs(bot, view, command);
}

Command roam(Bot *bot, const View *view) {
    Command command;
    if (keep_going(bot, view, &command) || (has_time(bot, view) && go_about(bot, view, &command)) ||
        head_for_stairs(bot, view, ANY_DISTANCE, &command) ||
        head_for(bot, view, is_needed, ANY_DISTANCE, &command) ||
        head_for(bot, view, is_far_off, ANY_DISTANCE, &command))
        return command;
    return (Command){.type = COMMAND_WAIT};
}
