/* Why an automatic action has stopped, in words. */
#ifndef UI_WORDS_STOP_REASONS_H
#define UI_WORDS_STOP_REASONS_H

#include "auto/action.h"
#include "base/journal.h"

/* It is empty if there is nothing to say. */
const char *stop_words(Stop stop, Kind subject, char text[JOURNAL_TEXT_SIZE]);

/* Writes that in the journal. */
void tell_stop(Journal *journal, const View *view, Stop stop, Kind subject);

/* Whether a journal line is tell_stop's word that a monster or a wager has come into sight. */
bool is_stop_for_a_sight(const char *text);

/* The same, or one of its lines that name nothing. */
bool is_stop_line(const char *text);

/* The same, or a stop that names its cause. */
bool is_any_stop(const char *text);

#endif
