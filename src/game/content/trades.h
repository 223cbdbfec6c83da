/* The verbs and hooks that trades.def names. */
#ifndef GAME_CONTENT_TRADES_H
#define GAME_CONTENT_TRADES_H

#include "game/kind.h"

UseCheck needs_door_to_slip, needs_room;
Effect effect_fell, effect_sap, effect_dig, effect_slip, effect_work_lamp;
Hook hasten_seep, wake_mourners, fatten_monsters;

#endif
