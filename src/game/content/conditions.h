/* The hooks that conditions.def names. */
#ifndef GAME_CONTENT_CONDITIONS_H
#define GAME_CONTENT_CONDITIONS_H

#include "game/rules/ground/sluice.h"

Hook release_follower, unhinge_doors;

#endif
