/* The search for one way down that meets every condition, since a run takes one side at a depth. */
#ifndef SCOUT_DESCENT_H
#define SCOUT_DESCENT_H

#include "scout/condition.h"

typedef struct {
    int32_t sides[LAST_DEPTH + 1]; /* by depth */
} Descent;

/* Whether some descent meets this condition alone. It makes as few levels as it can. */
bool descent_may_meet(const Condition *condition, CountCache *cache);

/* Finds a descent that meets them all, with side a where either will do. Each of them must have
 * passed descent_may_meet. */
bool descent_find(const Condition *conditions, int32_t count, CountCache *cache, Descent *descent);

#endif
