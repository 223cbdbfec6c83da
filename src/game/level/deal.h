#ifndef GAME_LEVEL_DEAL_H
#define GAME_LEVEL_DEAL_H

#include "base/rng.h"
#include "game/content/themes.h"

/* One of the category, by the frequencies in the rows; or evenly, if they give none. */
Kind deal_item(Rng *rng, Category category);

Kind deal_trap(Rng *rng, const ThemeRules *theme);

#endif
