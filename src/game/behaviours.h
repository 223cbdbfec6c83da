/* What sets each monster apart, a file a theme. monsters.c ties these to their rows. */
#ifndef GAME_BEHAVIOURS_H
#define GAME_BEHAVIOURS_H

#include "content.h"

/* cellars.c */
Tactic crumbler_tactic, tattle_tactic, keg_ram_tactic, pinchpurse_tactic;
Deed keg_ram_charge, pinchpurse_steal;

/* laundry.c */
Tactic mangler_tactic, sopling_tactic, rinse_hook_tactic, jolt_newt_tactic;
Deed mangler_hold, mangler_let_go, rinse_hook_drag;

/* works.c */
Tactic flue_hog_tactic, wickwife_tactic, caromer_tactic;
Deed dripling_burst, caromer_shoot;

/* registry.c */
Tactic latch_clerk_tactic, earwarden_tactic, roundsman_tactic;

/* plumbwright.c */
Tactic plumbwright_tactic;
Deed plumbwright_strike;

#endif
