/* What is going to happen, in words. Each function replaces `text`, and returns it. */
#ifndef UI_WORDS_PREVIEWS_H
#define UI_WORDS_PREVIEWS_H

#include "game/preview.h"
#include "ui/words/descriptions.h"

/* What a monster does with its turn: "hit you for 4", "step north" or "wait". */
const char *deed_words(const Outcome *outcome, char text[WORDS_SIZE]);

/* A sleeper that sleeps on is not; and nor is a monster that is only sensed, until it attacks,
 * since it may be on ground that the player does not know. */
bool is_worth_foretelling(const Outcome *outcome);

/* What befalls it: "take 8, and die"; empty for nothing. */
const char *suffering_words(const Outcome *outcome, char text[WORDS_SIZE]);

/* A sentence on each monster and ally that would be hurt, allies first. It may be empty. */
const char *victims_words(const Preview *preview, char text[WORDS_SIZE]);

/* The same for what the player would bring on themselves or an ally, and for their death. */
const char *risk_words(const Preview *preview, char text[WORDS_SIZE]);

/* Sentences on the damage both ways, how a plain fight would end, and the monster's next move. */
const char *odds_words(const View *view, const Sighting *monster, char text[WORDS_SIZE]);

#endif
