/* The trades' kits, which lie in the first room until the player leaves it. */
#ifndef GAME_RULES_KITS_H
#define GAME_RULES_KITS_H

#include "game/rules/world.h"

/* Makes it the hero's trade, with all its uses and its kit. */
void kit_give(Hero *hero, Kind trade);

/* Lays out the kits of the other trades round the player, unless the trade is fixed, and says which
 * trade they have. */
void kits_lay_out(Game *game, bool trade_is_fixed);

/* Whether the player still has all that their kit began with, if only on the floor. */
bool kit_is_whole(const Game *game);

/* Swaps the player's kit, which must be whole, for the one underfoot. Spent uses stay spent. */
void kit_exchange(Game *game);

/* Takes the spare kits away, once the player is out of their room. */
void kits_clear_if_left(Game *game);

#endif
