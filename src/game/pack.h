/* What the player carries. */
#ifndef GAME_PACK_H
#define GAME_PACK_H

#include "game/state.h"

/* False for a second copy of a weapon or armour. */
bool pack_wants(const Hero *hero, Kind item);
bool pack_has_room(const Hero *hero, Kind item);

/* Gives the player an item for which there is room: an upgrade acts at once. */
void pack_add(Game *game, Kind item);

/* Takes one item out of a slot, and returns its kind. */
Kind pack_remove(Hero *hero, int32_t slot);

/* Picks up the item underfoot. */
void pack_take(Game *game);

/* The same, if the player wants it and has room. */
void pack_gather(Game *game);

#endif
