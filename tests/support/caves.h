/* Drawn plans for tests. */
#ifndef TESTS_SUPPORT_CAVES_H
#define TESTS_SUPPORT_CAVES_H

#include "dungeon/plan.h"

/* Reads a plan from text, under the name "plan.txt". NULL if it is refused. */
Plan *plan_from_text(const char *text, size_t length, Failure *failure);

/* Blobs of every size, grown from noise by a cellular automaton; the fewer the smoothings, the
 * more ragged they are. Free it with plan_free. */
Plan *caves_plan(Size size, int32_t smoothings, uint64_t seed);

#endif
