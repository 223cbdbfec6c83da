/* A sluice shuts one branch of the level to the Seep, and sends it down another. */
#ifndef GAME_RULES_GROUND_SLUICE_H
#define GAME_RULES_GROUND_SLUICE_H

#include "game/rules/world.h"

/* Chooses the two branches, for a fresh level with a sluice at that cell. */
void sluice_connect(Game *game, Point at);

Effect effect_sluice;

#endif
