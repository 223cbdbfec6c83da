/* One --find: "[N | no] NAME [by DEPTH | at DEPTH | at DEPTH-DEPTH]". */
#ifndef SCOUT_CONDITION_H
#define SCOUT_CONDITION_H

#include "base/failure.h"
#include "scout/counts.h"

typedef struct {
    const char *name;
    int32_t counted_count;
    int32_t counted[COUNTED]; /* what the name stands for: several kinds, if it is a category */
    int32_t least;            /* 0 means that there must be none */
    int32_t first, last;      /* depths */
} Condition;

/* Depths past `deepest` are refused, and a condition with no depth looks that far. */
bool condition_parse(const char *text, int32_t deepest, Condition *condition, Failure *failure);

/* How many of what the condition names are on one level. */
int32_t condition_count(const Condition *condition, const LevelCounts *level);

/* Things add up over the depths; rooms and loops must all be on one level. */
static inline bool condition_adds_up(const Condition *condition) {
    return condition->counted[0] < KIND_COUNT;
}

bool condition_holds(const Condition *condition, CountCache *cache, uint64_t seed);

#endif
