#include "bot/expert/expert.h"
#include "parts.h"

#include <stdlib.h>

enum { LONGEST_PACING = 12, LONGEST_DEADLOCK = 40 };

const char *const POLICY_NAMES[POLICY_COUNT] = {[POLICY_CAREFUL] = "careful",
                                                [POLICY_TOURIST] = "tourist",
                                                [POLICY_LAZY] = "lazy",
                                                [POLICY_RECKLESS] = "reckless",
                                                [POLICY_EXPERT] = "expert"};

Bot *bot_new(Policy policy) {
    Bot *bot = memory_new(1, sizeof *bot);
    bot->policy = policy;
    bot->expert = takes_care(bot) ? expert_new() : NULL;
    return bot;
}

void bot_free(Bot *bot) {
    if (!bot)
        return;
    route_free(&bot->route);
    expert_free(bot->expert);
    free(bot);
}

static void note_progress(Bot *bot, const View *view) {
    for (const Sighting *monster = view->sightings;
         monster < view->sightings + view->sighting_count; monster++) {
        int32_t *lowest = &bot->lowest[monster->id];
        if (*lowest == 0 || monster->health < *lowest) {
            *lowest = monster->health;
            bot->deadlock = 0;
        }
    }
}

static bool fight(Bot *bot, const View *view, Command *command) {
    if (takes_care(bot) && besiege(bot, view, command))
        return true;
    if (is_expert(bot))
        return expert_fight(bot, view, command);
    if (bot->policy == POLICY_RECKLESS)
        return fight_recklessly(bot, view, command);
    return (takes_care(bot) ? fight_carefully : fight_lazily)(bot, view, command);
}

/* A fight that gets nowhere is walked away from, for as long again. So is one of endless dodging,
 * at the price of a blow or two. */
static bool is_busy(Bot *bot, const View *view, Command *command) {
    const bool is_reckless = bot->policy == POLICY_RECKLESS;
    note_progress(bot, view);
    if (bot->deadlock >= LONGEST_DEADLOCK) {
        bot->deadlock = (bot->deadlock + 1) % (2 * LONGEST_DEADLOCK);
        return !is_reckless && 2 * view->health <= view->max_health && has_time(bot, view) &&
               stay_alive(view, command);
    }
    if (!fight(bot, view, command))
        return !is_reckless && tend_kit(view, command);
    bot->deadlock++;
    return true;
}

/* A monster that is finding its own way round the bot can mirror it for ever. Standing still for
 * a turn lets it by. */
static bool is_pacing(Bot *bot, const View *view) {
    const bool came_back =
        point_equal(view->at, bot->last[1]) && !point_equal(view->at, bot->last[0]);
    bot->pacing = came_back ? bot->pacing + 1 : 0;
    bot->last[1] = bot->last[0];
    bot->last[0] = view->at;
    return bot->pacing >= LONGEST_PACING;
}

/* The last level cannot be left without the plumb, so one who has given up planning charges. */
static bool storm_boss(Bot *bot, const View *view, Command *command) {
    const int32_t plumb = signs_find(&view->signs, KIND_PLUMB);
    if (may_leave(view) || plumb == NO_DESTINATION)
        return false;
    const Point at = view->signs.destinations[plumb].at;
    return fight_recklessly(bot, view, command) ||
           (!point_equal(at, NOWHERE) && head_beside(bot, view, at, ANY_DISTANCE, command));
}

Command bot_choose(Bot *bot, const View *view) {
    if (view->phase == PHASE_CHOOSING)
        return choose_offer(bot, view);
    if (bot->depth != view->level.depth)
        *bot = (Bot){.policy = bot->policy,
                     .forbidden = bot->forbidden,
                     .expert = bot->expert,
                     .route = bot->route,
                     .depth = view->level.depth,
                     .level_began = view->turn,
                     .errand.destination = NO_ERRAND,
                     .quarry = NOWHERE};
    if (view->sighting_count || bot->monsters.count)
        monsters_remember(&bot->monsters, view);
    /* Where every way on is deadly, the expert would wait for ever. In the end it takes one. */
    const bool is_resigned = is_expert(bot) && view->turn - bot->level_began >= 2 * LONGEST_STAY;
    Command command;
    if (is_resigned ? storm_boss(bot, view, &command) : is_busy(bot, view, &command))
        bot->goal = NULL;
    else
        command = roam(bot, view);
    if (command.type == COMMAND_STRIKE)
        bot->chase = bot->stalling = 0;
    /* A fight costs time and health, so the expert thinks again about where to go. */
    if (command.type == COMMAND_STRIKE && is_expert(bot))
        bot->errand.destination = NO_ERRAND;
    const bool is_stuck =
        command.type == COMMAND_MOVE && view_check_move(view, command.direction) != ACCEPTED;
    if (is_pacing(bot, view) || is_stuck)
        command = (Command){.type = COMMAND_WAIT};
    return is_expert(bot) && !is_resigned ? expert_vet(bot, view, command) : command;
}
