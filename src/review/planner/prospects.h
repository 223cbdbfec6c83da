/* How promising a position is, for each of the ways in which it might end in an escape. These are
 * guesses, which only decide what is tried next. */
#ifndef REVIEW_PLANNER_PROSPECTS_H
#define REVIEW_PLANNER_PROSPECTS_H

#include "base/paths.h"
#include "game/dry_run.h"

typedef enum { STRATEGY_FIGHT, STRATEGY_RUN, STRATEGY_COUNT } Strategy;

/* What holds for all the positions that follow from one view. All zeros is an empty one. */
typedef struct {
    int32_t blows[MAX_ACTORS]; /* what each monster's attack does, by its id */
    bool has_exit;
    Field to_exit; /* the stairs, or else the furthest that the signs lead to them */
} Situation;

void situation_survey(Situation *situation, const View *view);
void situation_free(Situation *situation);

/* More is better. */
int32_t prospects_of(const Situation *situation, const DryRun *run, Strategy strategy);

#endif
