/* The plain way of fighting, with which the expert plays each opening out. It must be quick. */
#include "bot/expert/plan.h"

enum { PATIENCE = 1, HOLDING_PATIENCE = 3 };

static bool is_target(const Bot *bot, const Sighting *monster) {
    return !monster->sensed && (monster->mood == MOOD_HUNTING || bot->expert->is_foe[monster->id]);
}

static const Sighting *nearest_target(const Bot *bot, const View *view) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (is_target(bot, &view->sightings[i]))
            return &view->sightings[i];
    return NULL;
}

/* To the safe square that is nearest to the foe. */
static bool step_aside(const View *view, const Sighting *foe, Command *command) {
    int32_t least = INT32_MAX;
    EACH_DIRECTION(way) {
        const Point end = view_step_end(view, way);
        if (point_equal(end, NOWHERE) || is_unsafe(view, end) || view_hazard_at(view, end) ||
            view_slide_hits(view, view->at, way))
            continue;
        const int32_t distance = foe ? point_distance(end, foe->at) : 0;
        if (distance < least && step(command, way))
            least = distance;
    }
    return least < INT32_MAX;
}

static bool heal_in_need(const View *view, Command *command) {
    int32_t harm = 0;
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (point_distance(view->sightings[i].at, view->at) == 1)
            harm += view->sightings[i].taken;
    return view->health <= harm && use_item(view, is_healing, view->at, command);
}

/* Whichever stops doing the most harm soonest. */
static bool strike(const Bot *bot, const View *view, Command *command) {
    int32_t best = 0;
    for (const Sighting *monster = view->sightings;
         monster < view->sightings + view->sighting_count; monster++) {
        const int32_t urgency = 1 + 12 * monster->taken / blows_to_kill(view, monster);
        if (is_target(bot, monster) && urgency > best && attack(view, monster, command))
            best = urgency;
    }
    return best > 0;
}

bool beats_a_blow(Bot *bot, const View *view, Command command) {
    const Preview preview = preview_of(view, command);
    bot->expert->simulated += 2;
    int32_t harm = 0;
    for (int32_t i = 0; i < view->sighting_count; i++)
        harm += min32(preview.outcomes[i].harm_by_player, view->sightings[i].health) +
                (kind_has(preview.outcomes[i].status, TAG_HELPLESS) ? view->damage : 0);
    return harm > view->damage && !preview.own_cause;
}

bool use_what_is_at_hand(Bot *bot, const View *view, Command *command) {
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++)
        if ((offer->command.type == COMMAND_PULL || offer->command.type == COMMAND_TIP) &&
            is_allowed(bot, view, offer->command) && beats_a_blow(bot, view, offer->command))
            return suggest(command, offer->command);
    return false;
}

static bool walk_up(Bot *bot, const View *view, const Sighting *foe, Command *command) {
    const Direction straight = direction_towards(view->at, foe->at);
    const Point next = point_step(view->at, straight);

    if (cost_of_safe_step(view, next, foe) && !spot_is_slippery(view_spot(view, next)))
        step(command, straight);
    else if (route_up_to(&bot->expert->route, view, foe->at))
        *command = route_first_move(&bot->expert->route, view);
    else
        return false;
    const Point end = view_step_end(view, command->direction);
    return !point_equal(end, NOWHERE) && !is_unsafe(view, end);
}

Command brawl(Bot *bot, const View *view, bool holds, int32_t quiet) {
    const Sighting *foe = nearest_target(bot, view);
    const bool lets_it_come = foe && foe->mood == MOOD_HUNTING &&
                              quiet < (holds ? HOLDING_PATIENCE : PATIENCE) &&
                              (holds || point_distance(foe->at, view->at) <= 3);
    Command command;
    if (((is_unsafe(view, view->at) || is_frostbitten(view)) && step_aside(view, foe, &command)) ||
        (holds && foe && use_what_is_at_hand(bot, view, &command)) ||
        heal_in_need(view, &command) || strike(bot, view, &command) ||
        (foe && !lets_it_come && walk_up(bot, view, foe, &command)))
        return command;
    return (Command){.type = COMMAND_WAIT};
}
