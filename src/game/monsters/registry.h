/* The behaviours that content/themes/registry.def names. */
#ifndef GAME_MONSTERS_REGISTRY_H
#define GAME_MONSTERS_REGISTRY_H

#include "game/kind.h"

Tactic latch_clerk_tactic, earwarden_tactic, roundsman_tactic;
Tactic blot_tactic, summoner_tactic, copyist_tactic;

#endif
