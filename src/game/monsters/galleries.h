/* The behaviours that content/themes/galleries.def names. */
#ifndef GAME_MONSTERS_GALLERIES_H
#define GAME_MONSTERS_GALLERIES_H

#include "game/kind.h"

Tactic hewer_tactic, tributer_tactic, knocker_tactic;
Tactic stamper_tactic, pillar_robber_tactic, firedamp_tactic;
HeavyAttack knocker_knock, stamper_stamp, pillar_robber_fell, firedamp_explode;

#endif
