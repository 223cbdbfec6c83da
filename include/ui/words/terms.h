/* A wager's terms, in words. */
#ifndef UI_WORDS_TERMS_H
#define UI_WORDS_TERMS_H

#include "ui/words/descriptions.h"

/* "poultice x2" */
const char *offered_words(const Terms *terms, char text[WORDS_SIZE]);

/* "Price: the Seep rises now, 80 turns early." */
const char *price_words(const Terms *terms, char text[WORDS_SIZE]);

/* What the item that is to be gained does; empty if there is none. */
const char *gain_words(const View *view, const Terms *terms, char text[WORDS_SIZE]);

/* "Or: PRIZE, for PRICE", of each of a wager's terms but the first. */
const char *other_terms_words(const View *view, Point at, char text[WORDS_SIZE]);

/* All the prizes of one kind of wager, and the first price, in a line. */
const char *wager_words(const View *view, Kind fixture, char text[WORDS_SIZE]);

#endif
