/* What fits in the player's pack. */
#ifndef GAME_COMMON_PACK_SLOTS_H
#define GAME_COMMON_PACK_SLOTS_H

#include "game/view.h"

bool pack_needs_slot(const Hero *hero, Item item);

/* False for a second copy of a weapon or armour. */
bool pack_wants(const Hero *hero, Item item);

int32_t pack_count(const Hero *hero, Item item);

/* Whether it is gear of an earlier act than that in use, with no trait for a forge to move. A sling
 * and a hand weapon never outgrow each other. */
bool hero_has_outgrown(const Hero *hero, Item item);
bool pack_has_room(const Hero *hero, Item item);

/* Takes out one of what is in the slot. It comes off the part stack, so that there are never two.
 */
Item pack_remove(Hero *hero, int32_t slot);

/* Where it is wielded or worn; NULL for what is not gear. */
Item *hero_place_for(Hero *hero, Item gear);

/* Adds one of the item to the pack, which must have a slot for it. */
void pack_insert(Hero *hero, Item item);

#endif
