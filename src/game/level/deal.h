#ifndef GAME_LEVEL_DEAL_H
#define GAME_LEVEL_DEAL_H

#include "base/rng.h"
#include "game/things.h"

/* One of the category, by the frequencies in the rows. */
Kind deal_item(Rng *rng, Category category);

#endif
