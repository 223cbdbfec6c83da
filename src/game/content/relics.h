/* The hooks that relics.def names. */
#ifndef GAME_CONTENT_RELICS_H
#define GAME_CONTENT_RELICS_H

#include "game/kind.h"

Hook map_level, sense_loot, slow_seep;

#endif
