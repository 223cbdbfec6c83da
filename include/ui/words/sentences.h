/* The words for what the rules report. The screen and plain play share them. */
#ifndef UI_WORDS_SENTENCES_H
#define UI_WORDS_SENTENCES_H

#include "base/journal.h"
#include "game/event.h"
#include "game/view.h"

#include <stddef.h>

/* Adds a sentence to the journal for each event that has one. */
void tell_events(Journal *journal, const View *view, const Events *events);

/* The sentence for one thing that someone does or suffers; it may be empty. Returns `text`. */
const char *event_words(const View *view, const Event *event, char text[JOURNAL_TEXT_SIZE]);

const char *refusal_text(Refusal refusal);

/* Names the furniture that a step is refused for; empty if there is none. */
const char *obstacle_words(const View *view, Command command, char text[JOURNAL_TEXT_SIZE]);

/* What taking up the offer would do: "pull the keystone". */
void offer_text(const View *view, const Offer *offer, char *text, size_t size);

/* How a finished run ended: "Killed by a keg ram on level 2." */
void ending_text(const View *view, char *text, size_t size);

#endif
