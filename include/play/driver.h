/* What both front ends do between the player and the rules: drive automatic actions, hold back
 * rash commands, and write what happens in the journal.
 *
 * Each function that fills in a command returns whether there is one to apply. Apply it, and give
 * the outcome to driver_tell. */
#ifndef PLAY_DRIVER_H
#define PLAY_DRIVER_H

#include "auto/action.h"
#include "base/journal.h"
#include "game/event.h"
#include "play/cards.h"
#include "play/guard.h"

typedef struct {
    Journal *journal;
    Guard guard;
    Teacher teacher; /* give it a Taught, or there are no cards */
    AutoAction *action;
    bool running;  /* driver_step has more to do */
    int32_t steps; /* that the latest automatic action has taken */
} Driver;

/* One driver serves one run. The journal must outlive it. */
Driver driver_new(Journal *journal);
void driver_free(Driver *driver);

/* Starts an automatic action, and takes its first step. If there is none, the journal says why. */
bool driver_start(Driver *driver, const View *view, AutoGoal goal, Command *command);
bool driver_step(Driver *driver, const View *view, Command *command);

/* Also takes a new run's first events. */
void driver_tell(Driver *driver, const View *view, Refusal refusal, const Events *events);

/* What the warning is about, but not how to go ahead: "That step leads into the alarm." */
const char *warning_words(Warning warning, char text[JOURNAL_TEXT_SIZE]);

#endif
