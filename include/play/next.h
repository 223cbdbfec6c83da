/* What a player can turn to from a game, without leaving the program. */
#ifndef PLAY_NEXT_H
#define PLAY_NEXT_H

#include "base/memory.h"
#include "base/seed.h"
#include "game/trade.h"

typedef enum {
    NEXT_NEW_RUN, /* on a random seed; from a wander, another wander */
    NEXT_DAILY,
    NEXT_SEED,     /* its run is resumed, or else begun */
    NEXT_PRACTICE, /* of the last death; the game waits behind it */
    NEXT_LESSON,   /* likewise */
} NextType;

typedef struct {
    NextType type;
    Seed seed;
    Start start;
    int32_t lesson; /* its number */
} NextGame;

enum { RUN_TEXT_SIZE = 64 };

/* A run that is on disk, as a menu lists it. */
typedef struct {
    Seed seed;
    Start start;
    int32_t depth, turns;
    uint64_t played;
    char when[RUN_TEXT_SIZE], fate[RUN_TEXT_SIZE];
    char name[RUN_TEXT_SIZE]; /* of its recording */
} ListedRun;

typedef LIST(ListedRun) RunList;

typedef enum { RUNS_TO_RESUME, RUNS_TO_WATCH } RunsPurpose;

#endif
