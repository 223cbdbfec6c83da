/* Cards, which teach what a thing does, and the first frame's words. */
#ifndef UI_WORDS_CARDS_H
#define UI_WORDS_CARDS_H

#include "ui/words/descriptions.h"

/* "Keg ram: Charges in a line..." Returns `text`. */
const char *card_words(const View *view, Kind kind, char text[JOURNAL_TEXT_SIZE]);

/* The kind whose card or moment a line is; otherwise KIND_NONE. */
Kind card_subject(const JournalLine *line);

/* Whether its first sight is a moment, and so needs no card. */
bool is_met_with_a_moment(Kind kind);

#define OPENING_WORDS                                                                              \
    "The plumb is the weight by which every wall was built straight. "                             \
    "The Plumbwright keeps it on level 13. Take it, and get out alive."

/* A trade's trick in a few words: "drops roofs on monsters". */
const char *trick_words(Kind trade);

#endif
