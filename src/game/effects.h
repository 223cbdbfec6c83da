/* What items, traps and heavy attacks do to a cell and to whoever is on it. */
#ifndef GAME_EFFECTS_H
#define GAME_EFFECTS_H

#include "content.h"

/* Sets off an item, trap or piece of furniture: its effect on each cell of its blast, then its
 * noise. */
void set_off(Game *game, Kind kind, Point at);

/* Wets or greases a cell that can take it. */
void cover_with(Game *game, Kind cover, Point at);

Effect effect_strike, effect_pelt, effect_shock, effect_darts;
Effect effect_fire, effect_water, effect_grease, effect_soot;
Effect effect_decoy, effect_wedge, effect_gate, effect_recall, effect_swap;
Effect effect_heal, effect_toughen, effect_sharpen;

#endif
