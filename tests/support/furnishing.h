/* Checks a furnished level from its grid and its list of things alone. */
#ifndef TESTS_SUPPORT_FURNISHING_H
#define TESTS_SUPPORT_FURNISHING_H

#include "game/things.h"

/* Each returns NULL, or what is wrong. */

/* Everything is on the right ground, nothing is on another, and the arrival room is safe. */
const char *placing_fault(const RdLevel *level, const Things *things);

/* By straight steps, with furniture, traps and hazards solid and any gate shut: each key is reached
 * before its lock, and then every open cell and every chest. In the rooms marked `sealed` (which
 * may be NULL) only the prizes need be. */
const char *reach_fault(const RdLevel *level, const Things *things, const bool *sealed);

/* Both, with the rooms of sealed set pieces marked. */
const char *furnishing_fault(const RdLevel *level, const Things *things);

#endif
