/* What the doors show once the plumb is taken, and the corridors begin to come down. */
#ifndef GAME_FALLS_H
#define GAME_FALLS_H

#include "base/geom.h"

enum { MAX_FALLS = 96 };

/* A known door whose corridor has yet to come down. */
typedef struct {
    Point door;
    int32_t turns; /* it comes down at the end of the last of them */
    bool shuts;    /* as things stand; otherwise it is the last way, and only fills with scree */
    bool too_late; /* to get there and through it */
    bool way_out;  /* it is on the best way to the stair */
} Fall;

typedef struct {
    bool begun;
    int32_t next; /* the turns left to the next corridor on the way out; 0 if it has no count */
    int32_t count;
    Fall doors[MAX_FALLS];
} Falls;

/* NULL if no count is known there. */
const Fall *fall_at(const Falls *falls, Point door);

#endif
