/* Laying out a room's furniture and ground. */
#ifndef GAME_LEVEL_FURNISH_PATTERNS_H
#define GAME_LEVEL_FURNISH_PATTERNS_H

#include "game/level/furnish/placing.h"

/* Lays as much of the pattern as fits the room and leaves the way clear. */
void lay_pattern(Site *site, Layer layer, int32_t room);

#endif
