/* Finds a fight that a bot wins with the dungeon, and the pace at which to show it. */
#ifndef TOOLS_DEMO_STRETCH_H
#define TOOLS_DEMO_STRETCH_H

#include "bot/policy.h"

enum { TURNS_BEFORE = 24, TURNS_AFTER = 1, STRETCH_TURNS = TURNS_BEFORE + 1 + TURNS_AFTER };

static const Policy DEMO_POLICY = POLICY_EXPERT;

/* Some turns of one level, round one in which a trick kills several hunters. */
typedef struct {
    Seed seed;
    int32_t depth, first_turn, last_turn;
    int32_t still_turn;            /* the last before the trick, which the key bar foretells */
    int32_t tenths[STRETCH_TURNS]; /* how long to show each turn, from the first */
    int32_t worth;                 /* 0 if there is no such fight */
} Stretch;

/* The best in the runs on so many seeds, from 1. */
Stretch stretch_find(int32_t seeds);

#endif
