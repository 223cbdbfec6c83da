/* The behaviours that content/themes/ice_house.def names. */
#ifndef GAME_MONSTERS_ICE_HOUSE_H
#define GAME_MONSTERS_ICE_HOUSE_H

#include "game/kind.h"

Tactic sleeter_tactic, glazier_tactic, frozen_ox_tactic, curler_tactic;
HeavyAttack curler_bowl;
Hook blockhead_wear, chilblain_nip, shake_off_chilblains;

/* Ices the cell, wet or dry, and deals any harm that the blow has. */
Effect effect_glaze;

Effect effect_melt;

#endif
