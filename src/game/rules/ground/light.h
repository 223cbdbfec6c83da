/* Lamps on the walls, and the pools of light below them. Lamps never move, so neither does light.
 */
#ifndef GAME_RULES_GROUND_LIGHT_H
#define GAME_RULES_GROUND_LIGHT_H

#include "game/rules/world.h"

/* Lights a fresh level, but for the rooms that stay dark. A sandbox has none of those. */
void light_level(Game *game, const RdLevel *level);

void light_room(Game *game, int32_t room);
void snuff_room(Game *game, int32_t room);

#endif
