/* The words of practice, which the screen and plain play share. */
#ifndef UI_WORDS_PRACTICE_H
#define UI_WORDS_PRACTICE_H

#include "play/practice.h"
#include "ui/words/descriptions.h"

/* How a practice that is over has ended. Returns `text`. */
const char *practice_end_words(const Practice *practice, const View *view, char text[WORDS_SIZE]);

enum { MOVE_WORDS_SIZE = 96 };

typedef struct {
    char text[MOVE_WORDS_SIZE];
} MoveWords;

/* "step east", "hit the sot", "use the poultice". The rules must accept the command. */
MoveWords move_words(const View *view, Command command);

/* "go 2 steps east, then take the stairs". Of a long branch, it tells only the start. */
const char *branch_words(const Timeline *timeline, const Branch *branch, char text[WORDS_SIZE]);

#endif
