/* The behaviours that content/themes/foundry.def names. */
#ifndef GAME_MONSTERS_FOUNDRY_H
#define GAME_MONSTERS_FOUNDRY_H

#include "game/kind.h"

#endif
