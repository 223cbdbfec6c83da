/* Locks, their keys, the patrol who may carry one, and gates. */
#ifndef GAME_LEVEL_FURNISH_LOCKS_H
#define GAME_LEVEL_FURNISH_LOCKS_H

#include "game/level/furnish/placing.h"

/* Locks some bridges, and lays each key where it can be reached first. Returns a room that is
 * behind a lock and off the way to the stairs, for the best of the loot; or NO_ROOM. */
int32_t place_locks(Site *site);

#endif
