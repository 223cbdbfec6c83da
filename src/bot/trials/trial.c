#include "bot/trials/trial.h"

/* A whole level takes a few hundred commands. */
enum { STALLED_REFUSALS = 20, STALLED_COMMANDS = 10000 };

static void note(Trial *trial, Kind kind) {
    if (kind)
        trial->so_far.kinds[kind] |= (Depths)(1U << trial->view->level.depth);
}

static void note_gear(Trial *trial, Item gear) {
    note(trial, gear.kind);
    note(trial, gear.trait);
    note(trial, kind_info(gear.kind)->trait);
}

static void note_state(Trial *trial) {
    const View *view = trial->view;
    trial->so_far.path[view->level.depth - 1] = (char)('a' + view->level.side);
    trial->so_far.themes[view->level.theme] |= (Depths)(1U << view->level.depth);
    note(trial, view->level.condition);
    note(trial, view->hero.trade);
    note_gear(trial, view->hero.weapon);
    note_gear(trial, view->hero.armour);
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        if (category_of(view->hero.pack[slot].kind) == CATEGORY_CONSUMABLE)
            note(trial, view->hero.pack[slot].kind);
    for (int32_t i = 0; i < view->hero.owned_count; i++)
        note(trial, view->hero.owned[i]);
}

/* What a command is about to use up or leave behind. */
static void note_command(Trial *trial, Command command) {
    const View *view = trial->view;
    if (command.type == COMMAND_USE)
        trial->so_far.used[hero_item(&view->hero, command.slot).kind] = true;
    for (int32_t i = 0;
         command.type == COMMAND_DESCEND && view_is_on_stairs(view) && i < view->signs.count; i++)
        trial->so_far.prizes[view->signs.destinations[i].fate] +=
            view->signs.destinations[i].type == DESTINATION_PRIZE;
}

void trial_start(Trial *trial, const Seed *seed, Policy policy, Start start) {
    trial->game = game_start(seed, start, &trial->events);
    trial->bot = bot_new(policy);
    trial->view = game_view(trial->game);
    trial->refusal = ACCEPTED;
    trial->refusals = trial->commands = 0;
    trial->so_far = (TrialResult){.start = start};
    note_state(trial);
}

void trial_free(Trial *trial) {
    bot_free(trial->bot);
    game_free(trial->game);
}

bool trial_is_over(const Trial *trial) {
    return phase_is_over(trial->view->phase) || trial->refusals >= STALLED_REFUSALS ||
           trial->commands >= STALLED_COMMANDS;
}

void trial_step(Trial *trial) {
    trial_apply(trial, bot_choose(trial->bot, trial->view));
}

void trial_apply(Trial *trial, Command command) {
    const int32_t depth = trial->view->level.depth;
    note_command(trial, command);
    trial->refusal = game_apply(trial->game, command, &trial->events);
    note_state(trial);
    trial->refusals = trial->refusal == ACCEPTED ? 0 : trial->refusals + 1;
    trial->commands = trial->view->level.depth == depth ? trial->commands + 1 : 0;
}

TrialResult trial_result(const Trial *trial) {
    const View *view = trial->view;
    TrialResult result = trial->so_far;
    result.outcome = view->phase == PHASE_WON    ? OUTCOME_WON
                     : view->phase == PHASE_DEAD ? OUTCOME_DIED
                     : trial_is_over(trial)      ? OUTCOME_STALLED
                                                 : OUTCOME_STOPPED;
    result.cause = view->cause;
    result.depth = view->level.depth;
    result.turns = view->turn;
    result.kills = view->hero.kills;
    result.dungeon_kills = view->hero.dungeon_kills;
    return result;
}
