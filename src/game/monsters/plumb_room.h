/* The behaviours that content/themes/plumb_room.def names. */
#ifndef GAME_MONSTERS_PLUMB_ROOM_H
#define GAME_MONSTERS_PLUMB_ROOM_H

#include "game/kind.h"

Tactic plumbwright_tactic, mallet_tactic, spirit_level_tactic, dividers_tactic;
HeavyAttack plumbwright_strike;
Hook plumbwright_let_go;

#endif
