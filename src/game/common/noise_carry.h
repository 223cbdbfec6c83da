/* How far a noise carries through a level's rooms. */
#ifndef GAME_COMMON_NOISE_CARRY_H
#define GAME_COMMON_NOISE_CARRY_H

#include "game/layout.h"
#include "game/spot_grid.h"

/* The blind hear a noise that has faded by so much more. */
enum { KEEN_EARS = 2 };

/* For each room, what is left of a noise there, plus KEEN_EARS. */
typedef struct {
    int32_t rooms[MAX_ROOMS];
} Volumes;

/* A door that is not known counts as shut. The level must be a run's. */
Volumes noise_volumes(const Layout *layout, const SpotGrid *spots, Point at, int32_t loudness);

#endif
