/* What sets each monster apart, a file a theme. content/monsters.def ties these to their rows. */
#ifndef GAME_MONSTERS_BEHAVIOURS_H
#define GAME_MONSTERS_BEHAVIOURS_H

#include "game/kind.h"

/* cellars.c */
Tactic crumbler_tactic, tattle_tactic, keg_ram_tactic, pinchpurse_tactic;
HeavyAttack keg_ram_charge;
Hook pinchpurse_steal;

/* laundry.c */
Tactic mangler_tactic, sopling_tactic, rinse_hook_tactic, jolt_newt_tactic;
HeavyAttack rinse_hook_drag;
Hook mangler_hold, mangler_let_go;

/* works.c */
Tactic flue_hog_tactic, wickwife_tactic, caromer_tactic;
HeavyAttack caromer_shoot;

/* registry.c */
Tactic latch_clerk_tactic, earwarden_tactic, roundsman_tactic;

/* plumbwright.c */
Tactic plumbwright_tactic;
HeavyAttack plumbwright_strike;

#endif
