/* What a name in a --find stands for, and how many of it a level has. */
#ifndef SCOUT_SUBJECT_H
#define SCOUT_SUBJECT_H

#include "base/failure.h"
#include "scout/counts.h"

enum { SUBJECT_BYTES = 100 };

/* In the order of what it costs to count them. */
typedef enum {
    SUBJECT_THEME,
    SUBJECT_LEVEL_CONDITION,
    SUBJECT_PRIZE,
    SUBJECT_RELIC, /* as a prize, or on offer */
    SUBJECT_PLACE, /* a set piece, or a room of that name */
    SUBJECT_ROOMS,
    SUBJECT_LOOPS,
    SUBJECT_THING,
} SubjectType;

typedef struct {
    SubjectType type;
    char name[SUBJECT_BYTES + 1]; /* as the game spells it */
    Theme theme;
    bool kinds[KIND_COUNT]; /* several, if it is a class. A trait stands for whatever has it. */
    Kind trait;             /* that it must have too, or KIND_NONE */
} Subject;

/* `text` is at least one word, with single spaces between. */
bool subject_parse(const char *text, Subject *subject, Failure *failure);

int32_t subject_count(const Subject *subject, CountCache *cache, int32_t depth, int32_t side);

#endif
