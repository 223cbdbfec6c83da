#include "bot/trials/trial.h"

#include <inttypes.h>

/* A whole level takes a few hundred commands. */
enum { STALLED_REFUSALS = 20, STALLED_COMMANDS = 10000 };

const char *const OUTCOME_NAMES[OUTCOME_COUNT] = {[OUTCOME_WON] = "won",
                                                  [OUTCOME_DIED] = "died",
                                                  [OUTCOME_STALLED] = "stalled",
                                                  [OUTCOME_STOPPED] = "stopped"};

void trial_start(Trial *trial, const Seed *seed, Policy policy) {
    trial->game = game_new(seed, &trial->events);
    trial->bot = bot_new(policy);
    trial->view = game_view(trial->game);
    trial->refusal = ACCEPTED;
    trial->refusals = trial->commands = 0;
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
    trial->refusal = game_apply(trial->game, command, &trial->events);
    trial->refusals = trial->refusal == ACCEPTED ? 0 : trial->refusals + 1;
    trial->commands = trial->view->level.depth == depth ? trial->commands + 1 : 0;
}

TrialResult trial_result(const Trial *trial) {
    const View *view = trial->view;
    const TrialOutcome outcome = view->phase == PHASE_WON    ? OUTCOME_WON
                                 : view->phase == PHASE_DEAD ? OUTCOME_DIED
                                 : trial_is_over(trial)      ? OUTCOME_STALLED
                                                             : OUTCOME_STOPPED;
    return (TrialResult){outcome, view->cause, view->level.depth, view->turn};
}

void trial_result_print(FILE *out, TrialFormat format, uint64_t seed, TrialResult result) {
    const bool won = result.outcome == OUTCOME_WON, died = result.outcome == OUTCOME_DIED;
    const char *outcome = OUTCOME_NAMES[result.outcome];
    const char *killer = died ? kind_info(result.cause)->name : "";
    if (format == TRIAL_JSON)
        fprintf(out,
                "{\"seed\":\"%" PRIu64
                "\",\"won\":%s,\"depth\":%d,\"turns\":%d,\"cause\":\"%s\"}\n",
                seed, won ? "true" : "false", result.depth, result.turns,
                won || died ? killer : outcome);
    else
        fprintf(out, "Seed %" PRIu64 ": %s at depth %d after %d turns%s%s\n", seed, outcome,
                result.depth, result.turns, died ? ": " : "", killer);
}
