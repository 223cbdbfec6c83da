/* Putting out a room's lamps. */
#ifndef GAME_RULES_SNUFF_H
#define GAME_RULES_SNUFF_H

#include "game/rules/world.h"

void snuff_room(Game *game, int32_t room);

#endif
