/* What a door's count means, for look mode and plain play. */
#ifndef UI_WORDS_FALLS_H
#define UI_WORDS_FALLS_H

#include "ui/words/descriptions.h"

/* "Falls in 12 turns. It is the way out." */
const char *fall_words(const Fall *fall, char text[WORDS_SIZE]);

/* "Short way: east, 30 steps, 6 on scree. Long way: south, 55 steps, 0 on scree." */
const char *fork_words(const View *view, char text[WORDS_SIZE]);

#endif
