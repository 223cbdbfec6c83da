#include "play/guard.h"

#include "game/forecast.h"

void guard_note_key(Guard *guard, uint32_t key, bool considered) {
    guard->repeated = key != NO_KEY && key == guard->key;
    guard->considered = considered && (!guard->repeated || guard->considered);
    guard->key = key;
    if (guard->repeated)
        return;
    guard->spent_item = guard->took_safe_turn = guard->warning.needs_other_key = false;
    guard->risk = guard->risk == RISK_TOLD ? RISK_ACCEPTED : guard->risk;
}

void guard_note_risk(Guard *guard) {
    guard->risk = guard->risk == RISK_UNTOLD ? RISK_TOLD : guard->risk;
}

static bool is_fighting(const View *view) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (!mood_is_unaware(view->sightings[i].mood))
            return true;
    return false;
}

void guard_note_safe_turn(Guard *guard, const View *view) {
    guard->took_safe_turn = true;
    if (!is_fighting(view))
        guard->risk = RISK_UNTOLD;
}

static bool spends_item(Command command) {
    return command.type == COMMAND_USE || command.type == COMMAND_DROP;
}

static bool was_warned_of(const Guard *guard, Command step) {
    return guard->warning.type && !guard->warning.needs_other_key &&
           guard->held_back.type == step.type && guard->held_back.direction == step.direction;
}

static Warning objection(const Guard *guard, Command command, const Forecast *forecast) {
    if (spends_item(command) && guard->spent_item)
        return (Warning){.type = WARNING_SPENDING, .needs_other_key = true};
    /* A key that has carried the player from safety into danger is not a choice to stay there. */
    const bool chosen =
        guard->considered || (guard->risk == RISK_ACCEPTED && !guard->took_safe_turn);
    if (forecast->could_kill && !chosen)
        return (Warning){WARNING_DEADLY, forecast->cause, forecast->worst, true};
    if (forecast->hazard && command.type == COMMAND_MOVE && !was_warned_of(guard, command))
        return (Warning){WARNING_HAZARD, forecast->hazard, forecast->worst, guard->repeated};
    return (Warning){.type = WARNING_NONE};
}

Warning guard_check(Guard *guard, const View *view, Command command) {
    Forecast forecast;
    view_forecast(view, command, &forecast);
    guard->warning = objection(guard, command, &forecast);
    guard->held_back = command;
    if (guard->warning.type == WARNING_DEADLY)
        guard->risk = RISK_TOLD;
    if (guard->warning.type)
        return guard->warning;
    guard->spent_item |= spends_item(command);
    if (!forecast.could_kill)
        guard_note_safe_turn(guard, view);
    return guard->warning;
}

bool guard_dismiss(Guard *guard) {
    const bool any = guard->warning.type != WARNING_NONE;
    guard->warning = (Warning){.type = WARNING_NONE};
    return any;
}

bool guard_release(Guard *guard, Command *command) {
    *command = guard->held_back;
    return !guard->warning.needs_other_key && guard_dismiss(guard);
}
