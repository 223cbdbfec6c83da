/* The hooks that ranks.def names. */
#ifndef GAME_CONTENT_RANKS_H
#define GAME_CONTENT_RANKS_H

#include "game/kind.h"

Hook hasten_seep, soak_pack, wake_mourners, promote_monsters;

#endif
