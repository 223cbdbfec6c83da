/* The verbs and hooks that trades.def and upgrades.def name. */
#ifndef GAME_CONTENT_TRADES_H
#define GAME_CONTENT_TRADES_H

#include "game/kind.h"

UseCheck needs_door_to_slip, needs_room;
Effect effect_fell, effect_sap, effect_dig, effect_slip, effect_work_lamp;
Hook pay_danger_money;

#endif
