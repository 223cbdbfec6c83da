/* What plain play says once a run or a practice is over, and of practice. */
#ifndef UI_PLAIN_ENDING_H
#define UI_PLAIN_ENDING_H

#include "play/play.h"

#include <stdio.h>

/* How it ended, and what can be typed next. */
void plain_ending(FILE *out, const Play *play, bool in_full);

/* Waits for the review of a death, and tells it. */
void plain_review(FILE *out, Play *play);

/* What a practice is, and the commands that it adds. */
void plain_practice_welcome(FILE *out, const Practice *practice);

void plain_answer(FILE *out, const Practice *practice);

#endif
