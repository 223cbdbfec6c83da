/* The verbs and hooks that trades.def names. */
#ifndef GAME_CONTENT_TRADES_H
#define GAME_CONTENT_TRADES_H

#include "game/kind.h"

UseCheck needs_loop_door, needs_door_to_slip, needs_lit_room;
Effect effect_keystone, effect_sap, effect_slip, effect_snuff;
Hook hasten_seep, fatten_monsters;

#endif
