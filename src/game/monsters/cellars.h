/* The behaviours that content/themes/cellars.def names. */
#ifndef GAME_MONSTERS_CELLARS_H
#define GAME_MONSTERS_CELLARS_H

#include "game/kind.h"

Tactic crumbler_tactic, tattle_tactic, keg_ram_tactic, pinchpurse_tactic, sot_tactic,
    draught_tactic;
HeavyAttack keg_ram_charge;
Effect effect_roll_over;
Hook pinchpurse_steal;

#endif
