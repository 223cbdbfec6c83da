/* What items, traps and heavy attacks do to a cell and to whoever is on it, and when they can. */
#ifndef GAME_CONTENT_EFFECTS_H
#define GAME_CONTENT_EFFECTS_H

#include "game/kind.h"

Effect effect_strike, effect_pelt, effect_fire, effect_cover, effect_smoke;
Effect effect_decoy, effect_wedge, effect_gate, effect_recall, effect_swap, effect_sink;
Effect effect_heal, effect_toughen, effect_sharpen, effect_retool, effect_offer;

UseCheck needs_wound, needs_last_doorway, needs_free_door, needs_clear_floor;

#endif
