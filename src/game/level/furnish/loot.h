/* Laying the prizes where the way to them is a choice, and the little else that can be had. */
#ifndef GAME_LEVEL_FURNISH_LOOT_H
#define GAME_LEVEL_FURNISH_LOOT_H

#include "game/level/furnish/placing.h"

/* Removes any one from the list. */
Item take_prize(Site *site, Prizes *prizes);

/* Makes the thing that was added last into that prize. */
void mark_prize(Site *site, Item prize, int32_t room);

/* The vault is a room behind a lock, or NO_ROOM. */
void place_prizes(Site *site, Prizes prizes, int32_t vault);

void place_loot(Site *site);

#endif
