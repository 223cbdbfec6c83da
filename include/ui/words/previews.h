/* What is going to happen, in words. Each function replaces `text`, and returns it. */
#ifndef UI_WORDS_PREVIEWS_H
#define UI_WORDS_PREVIEWS_H

#include "game/preview.h"
#include "ui/words/descriptions.h"

/* What befalls a monster and what it does: "take 8, be held, and hit you for 4". It is empty if
 * there is nothing to tell. */
const char *outcome_words(const View *view, const Outcome *outcome, char text[WORDS_SIZE]);

/* What it will do if the player stays, as a sentence: "It will step north." It may be empty. */
const char *intent_words(const View *view, const Outcome *outcome, char text[WORDS_SIZE]);

/* "Would kill: tattle x2. Would hit: sot (6 damage, stunned)." It may be empty. */
const char *victims_words(const Preview *preview, char text[WORDS_SIZE]);

/* What a corridor's fall would do to the way; empty if none would fall. */
const char *detour_words(const View *view, const Preview *preview, char text[WORDS_SIZE]);

/* What the player would bring on themselves or an ally, or their death. It may be empty. */
const char *risk_words(const Preview *preview, char text[WORDS_SIZE]);

/* Sentences on the damage both ways, on why it is what it is, and on how a plain fight would end.
 */
const char *fight_words(const View *view, const Sighting *monster, char text[WORDS_SIZE]);

/* Sentences on what the monster will do next, and on all that bears on that. It may be empty. */
const char *next_turn_words(const View *view, const Sighting *monster, char text[WORDS_SIZE]);

#endif
