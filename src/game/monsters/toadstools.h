/* The behaviours that content/themes/toadstools.def names. */
#ifndef GAME_MONSTERS_TOADSTOOLS_H
#define GAME_MONSTERS_TOADSTOOLS_H

#include "game/kind.h"

Tactic puffling_tactic, grit_bat_tactic, ringcap_tactic, glutton_slug_tactic, tiptoe_tactic,
    picker_tactic;
HeavyAttack puffling_pop;
Hook puffling_roll, ringcap_fall;

#endif
