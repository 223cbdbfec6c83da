/* The behaviours that content/themes/foundry.def names. */
#ifndef GAME_MONSTERS_FOUNDRY_H
#define GAME_MONSTERS_FOUNDRY_H

#include "game/kind.h"

Tactic echo_tactic, ringer_tactic, miscast_tactic, pitman_tactic, hoister_tactic;
HeavyAttack ringer_peal, pitman_sink, hoister_haul;
Hook bell_crab_ring;

#endif
