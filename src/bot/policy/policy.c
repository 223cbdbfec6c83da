#include "parts.h"

#include <stdlib.h>

enum { LONGEST_PACING = 12 };

const char *const POLICY_NAMES[POLICY_COUNT] = {
    [POLICY_CAREFUL] = "careful", [POLICY_RECKLESS] = "reckless"};

Bot *bot_new(Policy policy) {
    Bot *bot = memory_new(1, sizeof *bot);
    bot->policy = policy;
    return bot;
}

void bot_free(Bot *bot) {
    if (bot)
        route_free(&bot->route);
    free(bot);
}

static bool fight_recklessly(Bot *bot, const View *view, Command *command) {
    const Sighting *nearest = view_has_company(view) ? &view->sightings[0] : NULL;
    return (nearest && attack(view, nearest, command)) || close_in(bot, view, nearest, command);
}

static Command decide(Bot *bot, const View *view) {
    Command command;
    if (view->phase == PHASE_CHOOSING)
        return choose_relic(view);
    const bool busy = bot->policy == POLICY_RECKLESS
                          ? fight_recklessly(bot, view, &command)
                          : fight_carefully(bot, view, &command) || tend_kit(view, &command);
    return busy ? command : roam(bot, view);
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

Command bot_choose(Bot *bot, const View *view) {
    if (bot->depth != view->level.depth)
        *bot = (Bot){.policy = bot->policy,
                     .depth = view->level.depth,
                     .route = bot->route,
                     .quarry = NOWHERE,
                     .level_began = view->turn};
    monsters_remember(&bot->monsters, view);
    const Command command = decide(bot, view);
    if (command.type == COMMAND_STRIKE)
        bot->chase = bot->stalling = 0;
    const bool is_stuck = command.type == COMMAND_MOVE && view_has(view, TAG_ROOTED) &&
                          !view_monster_at(view, point_step(view->at, command.direction));
    return is_pacing(bot, view) || is_stuck ? (Command){.type = COMMAND_WAIT} : command;
}
