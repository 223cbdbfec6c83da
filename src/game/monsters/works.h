/* The behaviours that content/themes/works.def names. */
#ifndef GAME_MONSTERS_WORKS_H
#define GAME_MONSTERS_WORKS_H

#include "game/kind.h"

Tactic flue_hog_tactic, wickwife_tactic, caromer_tactic;
HeavyAttack caromer_shoot;
Hook chandler_slop, suet_sweat;

#endif
