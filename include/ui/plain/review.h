/* The review of a run as lines, for plain play and `raydelve review`. */
#ifndef UI_PLAIN_REVIEW_H
#define UI_PLAIN_REVIEW_H

#include "game/view.h"
#include "review/review.h"

#include <stdio.h>

/* All that can be said of a finished run at once. */
void plain_summary(FILE *out, const View *view);

/* Where the health went, and the way out with its commands. */
void plain_findings(FILE *out, const Findings *findings);

#endif
