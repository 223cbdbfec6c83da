/* A player who wants only to get out alive. It chooses each command from the views that it has been
 * shown: in danger by the planner, and otherwise by walking to the stairs. */
#ifndef REVIEW_PLANNER_FUGITIVE_H
#define REVIEW_PLANNER_FUGITIVE_H

#include "auto/action.h"
#include "review/planner/planner.h"

typedef struct {
    Planner *planner;
    AutoAction *walk;
    bool walking;
    Plan plan;
    int32_t followed; /* commands of the plan */
} Fugitive;

/* The planner must outlive it. */
Fugitive fugitive_new(Planner *planner);
void fugitive_free(Fugitive *fugitive);

/* False if it sees no hope. Apply each command before asking again. */
bool fugitive_choose(Fugitive *fugitive, const View *view, Command *command);

#endif
