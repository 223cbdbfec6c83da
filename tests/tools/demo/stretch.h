/* Finds a lively part of a bot's run, and the pace at which to show it. */
#ifndef TOOLS_DEMO_STRETCH_H
#define TOOLS_DEMO_STRETCH_H

#include "bot/policy.h"

enum { STRETCH_TENTHS = 250 }; /* of a second, at most */

static const Policy DEMO_POLICY = POLICY_CAREFUL;

/* The last turns of one level, which end on its stairs. */
typedef struct {
    Seed seed;
    int32_t depth, first_turn, last_turn;
    int32_t still_turn;             /* the one that makes the best picture alone */
    int32_t tenths[STRETCH_TENTHS]; /* how long to show each turn, from the first */
    int32_t worth;
} Stretch;

/* The best in the runs on so many seeds, from 1. */
Stretch stretch_find(int32_t seeds);

#endif
