/* Gaining items. What fits is for view/hero.h to say. */
#ifndef GAME_RULES_PACK_H
#define GAME_RULES_PACK_H

#include "game/state.h"
#include "game/view/hero.h"

/* Gives the player one item for which there is room: an upgrade or a relic acts at once. */
void pack_add(Game *game, Item item);

/* Picks up the item underfoot. */
void pack_take(Game *game);

/* The same, if the player wants it and has room. */
void pack_gather(Game *game);

#endif
