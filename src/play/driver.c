#include "play/driver.h"

#include "game/preview.h"
#include "ui/words/descriptions.h"
#include "ui/words/sentences.h"
#include "ui/words/stop_reasons.h"

#include <stdio.h>

Driver driver_new(Journal *journal) {
    return (Driver){.journal = journal, .action = auto_new()};
}

void driver_free(Driver *driver) {
    auto_free(driver->action);
    driver->action = NULL;
}

bool driver_step(Driver *driver, const View *view, Command *command) {
    const Stop stop = auto_next(driver->action, view, command);
    driver->running = stop == STOP_NONE;
    driver->steps += driver->running;

    tell_stop(driver->journal, view, stop, auto_subject(driver->action));
    if (!driver->running)
        teacher_tell_card(&driver->teacher, view, driver->journal);
    return driver->running;
}

bool driver_start(Driver *driver, const View *view, AutoGoal goal, Command *command) {
    guard_dismiss(&driver->guard);
    driver->steps = 0;
    auto_start(driver->action, view, goal);
    const bool acts = driver_step(driver, view, command);
    driver->running = acts && goal.type != AUTO_FIGHT;
    return acts;
}

void driver_tell(Driver *driver, const View *view, Refusal refusal, const Events *events) {
    driver->running = driver->running && refusal == ACCEPTED && view->phase == PHASE_PLAYING;
    if (refusal != ACCEPTED) {
        char text[JOURNAL_TEXT_SIZE];
        const bool is_named =
            refusal == REFUSED_BLOCKED && obstacle_words(view, driver->guard.held_back, text)[0];
        journal_add(driver->journal, view->turn, TONE_PLAIN,
                    is_named ? text : refusal_text(refusal));
        return;
    }
    tell_events(driver->journal, view, events);
    teacher_tell_room(&driver->teacher, view, events, driver->journal);
    if (!driver->running)
        teacher_tell_card(&driver->teacher, view, driver->journal);
}

const char *warning_words(Warning warning, char text[JOURNAL_TEXT_SIZE]) {
    if (warning.type == WARNING_HAZARD && !hazard_is_a_place(warning.cause))
        snprintf(text, JOURNAL_TEXT_SIZE, "That step would hurt you (%s).",
                 kind_info(warning.cause)->name);
    else if (warning.type == WARNING_HAZARD)
        snprintf(text, JOURNAL_TEXT_SIZE, "That step leads into the %s.",
                 kind_info(warning.cause)->name);
    else if (warning.type == WARNING_DEADLY)
        snprintf(text, JOURNAL_TEXT_SIZE, "That would kill you (%s, %d damage).",
                 kind_info(warning.cause)->name, warning.harm);
    else
        snprintf(text, JOURNAL_TEXT_SIZE, "That key has just spent an item.");
    return text;
}
