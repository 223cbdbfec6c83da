/* Commands as the lines that give them: the reverse of parsing. */
#include "play/guard.h"
#include "ui/actions.h"
#include "ui/plain.h"
#include "ui/plain/survey.h"

#include "base/text.h"
#include "ui/words/descriptions.h"

static const char *const VERBS[COMMAND_COUNT] = {
    [COMMAND_WAIT] = "wait",      [COMMAND_STRIKE] = "attack", [COMMAND_USE] = "use",
    [COMMAND_DROP] = "drop",      [COMMAND_TAKE] = "take",     [COMMAND_SHUT] = "shut",
    [COMMAND_PULL] = "pull",      [COMMAND_TIP] = "tip",       [COMMAND_ROB] = "rob",
    [COMMAND_REOPEN] = "reopen",  [COMMAND_WAGER] = "accept",  [COMMAND_CHOOSE] = "choose",
    [COMMAND_DESCEND] = "stairs",
};

/* A name stands for the first slot that holds its kind, so any other goes by its number. */
static void add_slot(CommandLine *line, const Hero *hero, int32_t slot) {
    if (hero_slot_is_first(hero, slot))
        text_append(line->text, sizeof line->text, " %s", kind_info(hero->pack[slot].kind)->name);
    else
        text_append(line->text, sizeof line->text, " %d", slot + 1);
}

static int32_t number_of_terms(const View *view, Command wager) {
    int32_t number = 0;
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++) {
        number += offer->command.type == COMMAND_WAGER;
        if (offer->command.type == COMMAND_WAGER && offer->command.slot == wager.slot &&
            point_equal(offer->command.target, wager.target))
            break;
    }
    return number;
}

static bool has_target(const View *view, Command command) {
    if (command.type == COMMAND_USE)
        return kind_info(hero_item(&view->hero, command.slot).kind)->aim != AIM_NONE;
    return command.type == COMMAND_STRIKE ||
           (command.type >= COMMAND_TAKE && command.type < COMMAND_WAGER);
}

CommandLine plain_command_line(const View *view, Command command) {
    CommandLine line = {""};
    const bool is_verb = command.type == COMMAND_USE && command.slot == VERB_SLOT;
    const bool has_item = (command.type == COMMAND_USE && !is_verb) || command.type == COMMAND_DROP;
    text_append(line.text, sizeof line.text, "%s",
                command.type == COMMAND_MOVE ? direction_name(command.direction)
                : is_verb                    ? "trade"
                                             : VERBS[command.type]);
    if (has_item)
        add_slot(&line, &view->hero, command.slot);
    if (command.type == COMMAND_WAGER || command.type == COMMAND_CHOOSE)
        text_append(line.text, sizeof line.text, " %d",
                    command.type == COMMAND_WAGER ? number_of_terms(view, command)
                                                  : command.slot + 1);
    if (has_target(view, command))
        text_append(line.text, sizeof line.text, "%s %s", has_item ? " at" : "",
                    offset_to(view, command.target).text);
    return line;
}

CommandLines plain_answer_lines(const Timeline *timeline, const Branch *answer) {
    CommandLines lines = {0};
    Practice *practice = practice_new("", timeline, answer->from);
    const View *view = practice->view;
    Events events;
    for (int32_t i = 0; i < answer->commands.count; i++) {
        const Command command = answer->commands.items[i];
        LIST_PUSH(lines, plain_command_line(view, command));
        if (guard_check(&(Guard){0}, view, command).type)
            LIST_PUSH(lines, (CommandLine){"yes"});
        practice_apply(practice, command, &events);
    }
    practice_free(practice);
    return lines;
}
