/* The review of a run, in words. Each function replaces `text` and returns it, and leaves it empty
 * if there is nothing to say. */
#ifndef UI_WORDS_REVIEW_H
#define UI_WORDS_REVIEW_H

#include "review/review.h"
#include "ui/words/descriptions.h"

/* "Mason; 845 turns, 12 kills; seed 42." */
const char *run_words(const View *view, char text[WORDS_SIZE]);

/* What the cause of a death does, without its name; and for a monster, how near it was to dying. */
const char *killer_words(const View *view, char text[WORDS_SIZE]);

/* "Tithe Cellars (1-2), Toadstool Beds (3)." */
const char *way_down_words(const View *view, char text[WORDS_SIZE]);

/* "on level 1, a sot left you with 2 of 20 HP." */
const char *narrowest_escape_words(const View *view, char text[WORDS_SIZE]);

/* What a dead player could still have used: "poultice x2, and 1 use of your trade skill." */
const char *unused_words(const View *view, char text[WORDS_SIZE]);

/* "On turn 845 you could have lived: go 2 steps east, then take the stairs."; or else how far back
 * none was found. It plays the level again, so keep the answer. */
const char *way_out_words(const Findings *findings, char text[WORDS_SIZE]);

/* "Damage taken on this level: keg ram 14, sot 6." */
const char *losses_words(const Findings *findings, char text[WORDS_SIZE]);

#endif
