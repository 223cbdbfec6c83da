/* Gaining items. What fits is for common/pack_slots.h to say. */
#ifndef GAME_RULES_PACK_H
#define GAME_RULES_PACK_H

#include "game/common/pack_slots.h"
#include "game/state.h"

/* Gives the player one item for which there is room: an upgrade or a relic acts at once, but a
 * guild token waits for pack_redeem. */
void pack_add(Game *game, Item item);

/* Picks up the item underfoot. Unless it is gear, which changes places with what is in use, there
 * must be room. */
void pack_take(Game *game);

/* The same, if the player wants it and has room. */
void pack_gather(Game *game);

/* Turns a guild token into View.choices, unless there is a fight. The view must be up to date. */
void pack_redeem(Game *game);

#endif
