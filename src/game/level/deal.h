#ifndef GAME_LEVEL_DEAL_H
#define GAME_LEVEL_DEAL_H

#include "base/rng.h"
#include "game/content/themes.h"
#include "game/level/decks.h"

Kind deal_trap(Rng *rng, const ThemeRules *theme);

#endif
