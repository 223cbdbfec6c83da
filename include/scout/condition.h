/* One --find: "[N | no] NAME [by DEPTH | at DEPTH | at DEPTH-DEPTH | at LEVEL]". */
#ifndef SCOUT_CONDITION_H
#define SCOUT_CONDITION_H

#include "scout/subject.h"

enum { MAX_CONDITIONS = 16, EITHER_SIDE = -1 };

typedef struct {
    Subject subject;
    int32_t least;       /* 0 means that there must be none */
    int32_t first, last; /* depths */
    int32_t side;        /* if it names one level, such as 3b; or else EITHER_SIDE */
} Condition;

/* Depths past `deepest` are refused, and a condition with no depth looks that far. */
bool condition_parse(const char *text, int32_t deepest, Condition *condition, Failure *failure);

/* Things add up over the depths; rooms and loops must all be on one level. */
static inline bool condition_adds_up(const Condition *condition) {
    return condition->subject.type != SUBJECT_ROOMS && condition->subject.type != SUBJECT_LOOPS;
}

#endif
