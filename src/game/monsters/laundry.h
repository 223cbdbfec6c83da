/* The behaviours that content/themes/laundry.def names. */
#ifndef GAME_MONSTERS_LAUNDRY_H
#define GAME_MONSTERS_LAUNDRY_H

#include "game/kind.h"

Tactic mangler_tactic, sopling_tactic, rinse_hook_tactic, jolt_newt_tactic, stiffshirt_tactic,
    soaper_tactic;
HeavyAttack rinse_hook_drag;
Hook mangler_hold, mangler_let_go, stiffshirt_soak, soaper_powder, soaper_dissolve, wash_off;

#endif
