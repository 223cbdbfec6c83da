/* The words of practice, which the screen and plain play share. */
#ifndef UI_WORDS_PRACTICE_H
#define UI_WORDS_PRACTICE_H

#include "play/practice.h"
#include "ui/words/descriptions.h"

/* How a practice that is over has ended. Returns `text`. */
const char *practice_end_words(const Practice *practice, const View *view, char text[WORDS_SIZE]);

#endif
