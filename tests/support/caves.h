/* Drawn plans for tests. */
#ifndef TESTS_SUPPORT_CAVES_H
#define TESTS_SUPPORT_CAVES_H

#include "base/geom.h"

/* Blobs of every size, grown from noise by a cellular automaton; the fewer the smoothings, the
 * more ragged they are. Free it with rd_plan_free. */
RdPlan *caves_plan(Size size, int32_t smoothings, uint64_t seed);

#endif
