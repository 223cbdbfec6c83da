/* Plans an escape from what the player knows, by a beam search over dry runs. */
#ifndef REVIEW_PLANNER_PLANNER_H
#define REVIEW_PLANNER_PLANNER_H

#include "game/dry_run.h"

enum { LONGEST_PLAN = 32 };

typedef struct {
    int32_t count; /* 0 if every line that was tried is fatal */
    Command commands[LONGEST_PLAN];
    uint64_t expected[LONGEST_PLAN]; /* the plan_digest after each */
    bool escapes;                    /* otherwise it is only the best of those that survive */
} Plan;

typedef struct Planner Planner;

Planner *planner_new(void);
void planner_free(Planner *planner);

/* The shortest escape that it finds. It stops looking deeper after `most_turns` of dry runs. */
Plan planner_plan(Planner *planner, const View *view, int32_t most_turns);

/* Whether the player is at peace, as far as they can tell. */
bool planner_sees_peace(Planner *planner, const View *view);

/* How many turns of dry runs it has ever played. */
int32_t planner_turns(const Planner *planner);

/* Differs if the player, their pack or any monster in sight does. */
uint64_t plan_digest(const View *view);

#endif
