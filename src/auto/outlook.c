#include "auto/outlook.h"

#include "auto/verb.h"
#include "game/dry_run.h"

/* A status that adds to the player's blows is no cost. */
static bool is_a_cost(Kind status) {
    return status && !kind_info(status)->bonus.when;
}

static bool costs_something(const Preview *preview) {
    return preview->harm > 0 || preview->hazard || is_a_cost(preview->status);
}

static StepSafety step_safety(const View *view, Direction way) {
    if (point_equal(view_step_end(view, way), NOWHERE))
        return STEP_NONE;
    const Preview preview = preview_of(view, (Command){.type = COMMAND_MOVE, .direction = way});
    if (preview.refusal != ACCEPTED)
        return STEP_NONE;
    return costs_something(&preview) ? STEP_UNSAFE : STEP_SAFE;
}

static void count_victim(Payoff *payoff, const Outcome *outcome, const Outcome *otherwise) {
    if (otherwise->killed)
        return;
    if (outcome->killed) {
        payoff->killed++;
    } else if (outcome->harm > otherwise->harm) {
        payoff->hurt++;
    } else if (outcome->status && outcome->status != otherwise->status) {
        payoff->afflicted++;
        payoff->status = outcome->status;
    } else {
        return;
    }
    payoff->hunters += outcome->monster->mood == MOOD_HUNTING;
}

/* A monster that bursts, or walks into a trap, is no victim of the command. */
static bool is_victim(const Outcome *outcome) {
    return !outcome->is_ally && (outcome->harm_by_player > 0 || outcome->status);
}

static void add_payoff(Outlook *outlook, const View *view, Command command) {
    const Preview preview = preview_of(view, command);
    Payoff payoff = {.command = command,
                     .hurts_you = preview.own_harm > outlook->staying.own_harm,
                     .hurts_ally = preview_hurts_ally(&preview),
                     .fells_corridor = !point_equal(preview.falls, NOWHERE)};
    if (is_a_cost(preview.own_status))
        payoff.your_status = preview.own_status;
    else if (is_a_cost(preview.status) && preview.status != outlook->staying.status)
        payoff.your_status = preview.status;
    for (int32_t i = 0; i < preview.outcome_count; i++)
        if (is_victim(&preview.outcomes[i]))
            count_victim(&payoff, &preview.outcomes[i], &outlook->staying.outcomes[i]);
    if (payoff.hunters > 0)
        outlook->payoffs[outlook->payoff_count++] = payoff;
}

static void add_payoffs(Outlook *outlook, const View *view) {
    const bool is_aimed = kind_info(view->hero.trade)->aim != AIM_NONE;
    const Point target = is_aimed ? best_verb_target(view) : view->at;
    if (!point_equal(target, NOWHERE))
        add_payoff(outlook, view,
                   (Command){.type = COMMAND_USE, .slot = VERB_SLOT, .target = target});
    for (int32_t i = 0; i < view->offer_count; i++)
        if (!command_is_free(view->offers[i].command.type))
            add_payoff(outlook, view, view->offers[i].command);
}

void outlook_fill(Outlook *outlook, const View *view) {
    *outlook = (Outlook){.staying = preview_of_waiting(view)};
    if (view->phase != PHASE_PLAYING || !view_has_dry_runs(view))
        return;
    outlook->threatened = costs_something(&outlook->staying);
    if (!outlook->threatened && !view_is_in_fight(view))
        return;
    EACH_DIRECTION(way) {
        outlook->steps[way] = step_safety(view, way);
        outlook->threatened |= outlook->steps[way] == STEP_UNSAFE;
    }
    add_payoffs(outlook, view);
}

const Payoff *verb_payoff(const Outlook *outlook) {
    const Payoff *first = outlook->payoffs;
    return outlook->payoff_count > 0 && first->command.type == COMMAND_USE ? first : NULL;
}
