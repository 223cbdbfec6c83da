/* What each room of a level is for. */
#ifndef GAME_LEVEL_ROOMS_PURPOSES_H
#define GAME_LEVEL_ROOMS_PURPOSES_H

#include "game/content/themes.h"

/* Fills in one of the theme's purposes for each room. */
void choose_purposes(const Purpose **purposes, const RdLevel *level, uint64_t seed, LevelId id);

#endif
