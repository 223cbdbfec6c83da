/* Makes a sentence from an event and a pattern, such as "{whom} heal{s} {n} HP." */
#ifndef UI_WORDS_SLOTS_H
#define UI_WORDS_SLOTS_H

#include "game/event.h"
#include "game/view.h"

/* The slots are:
 *   {who} {whom} {what}  that kind, with "the"; or "you"
 *   {a} {name}           `what`, with "a" or with no article
 *   {cause}              `who`, with no article
 *   {about} {does}       what `what` does, as a sentence or within one
 *   {tip} {hit}          the verb that works `what`, or that suits it as an element
 *   {n} {turns}          the amount, bare or in turns
 *   {s} {es} {is}        a verb's ending, or "is", to suit the latest subject
 * Unless `crowd` is 0, the sentence is about that many monsters. Returns `text`. */
const char *fill_slots(const View *view, const char *pattern, const Event *event, int32_t crowd,
                       char text[JOURNAL_TEXT_SIZE]);

#endif
