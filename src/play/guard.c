#include "play/guard.h"

#include "game/preview.h"

void guard_note_key(Guard *guard, uint32_t key) {
    guard->repeated = key != NO_KEY && key == guard->key;
    guard->key = key;
    if (!guard->repeated)
        guard->spent_item = guard->warning.needs_other_key = false;
}

static bool spends_item(Command command) {
    return command.type == COMMAND_USE || command.type == COMMAND_DROP;
}

static bool was_warned_of(const Guard *guard, Command step) {
    return guard->warning.type == WARNING_HAZARD && !guard->warning.needs_other_key &&
           guard->held_back.type == step.type && guard->held_back.direction == step.direction;
}

/* The gravest comes first. Only guard_release lets a deadly command through. */
static Warning objection(const Guard *guard, const View *view, Command command) {
    const Preview preview = preview_of(view, command);
    if (preview.dies)
        return (Warning){WARNING_DEADLY, preview.cause, preview.harm, true};
    if (spends_item(command) && guard->spent_item)
        return (Warning){.type = WARNING_SPENDING, .needs_other_key = true};
    if (preview.hazard && command.type == COMMAND_MOVE && !was_warned_of(guard, command))
        return (Warning){WARNING_HAZARD, preview.hazard, preview.harm, guard->repeated};
    return (Warning){.type = WARNING_NONE};
}

Warning guard_check(Guard *guard, const View *view, Command command) {
    guard->warning = objection(guard, view, command);
    guard->held_back = command;
    guard->spent_item |= !guard->warning.type && spends_item(command);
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
