/* What the doors show once the corridors begin to come down. */
#ifndef GAME_FALLS_H
#define GAME_FALLS_H

#include "base/geom.h"

enum { MAX_FALLS = 96 };

/* A known door whose corridor has yet to come down. */
typedef struct {
    Point door;
    int32_t corridor;
    int32_t turns; /* it comes down at the end of the last of them */
    bool shuts;    /* as things stand; otherwise it is the last way, and only fills with scree */
    bool too_late; /* to get there and through it */
    bool way_out;  /* it is on the quickest way to the stair */
} Fall;

/* A way to the last stair. */
typedef struct {
    Point waypoint; /* its next door, or as far towards that as is known */
    int32_t steps;  /* 0 if there is no such way */
    int32_t scree;  /* how many of them will be on scree */
} Way;

typedef struct {
    bool begun;
    int32_t next;    /* the turns left to the next corridor on the way out; 0 if it has no count */
    bool next_shuts; /* otherwise that one only fills with scree */
    /* Where the quickest way is over scree, and one with less leaves by another door. */
    Way quick, round;
    int32_t count;
    Fall doors[MAX_FALLS];
} Falls;

static inline bool falls_fork(const Falls *falls) {
    return falls->round.steps > 0;
}

/* NULL if no count is known there. */
const Fall *fall_at(const Falls *falls, Point door);

#endif
