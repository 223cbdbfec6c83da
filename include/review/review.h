/* What can be learnt from a death. It is worked out on a thread of its own, so that no key waits.
 */
#ifndef REVIEW_REVIEW_H
#define REVIEW_REVIEW_H

#include "review/way_out.h"

/* All the damage that one cause did to the player. */
typedef struct {
    Kind cause;
    int32_t amount;
} Loss;

typedef struct {
    const Timeline *timeline; /* of the last level */
    int32_t first_turn;
    LIST(int32_t) healths; /* before each of its commands */
    WayOut way_out;
    int32_t loss_count;
    Loss losses[KIND_COUNT]; /* on that level, the heaviest first */
} Findings;

typedef struct Review Review;

/* The timeline must end in a death, and stay as it is until review_free. */
Review *review_start(const Timeline *timeline);

/* Stops the work if it is not done. NULL is ignored. */
void review_free(Review *review);

/* NULL until they are ready. They last as long as the review. */
const Findings *review_findings(const Review *review);
const Findings *review_wait(Review *review);

#endif
