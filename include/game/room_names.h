/* All that a room of the game's own levels can be called. */
#ifndef GAME_ROOM_NAMES_H
#define GAME_ROOM_NAMES_H

#include "game/things.h"

/* From index 0 up, and then NULL. A name that themes share comes more than once. */
const char *room_name(int32_t index);

/* False if the level cannot have a room of that name. It does not make the level. */
bool level_may_have_room(uint64_t seed, LevelId id, const char *name);

#endif
