/* A seed shuffles its relics and gear once, and gives each depth cards of its own. So no path meets
 * one twice, and a level's are known without making any level. */
#ifndef GAME_LEVEL_DEAL_DECKS_H
#define GAME_LEVEL_DEAL_DECKS_H

#include "base/rng.h"
#include "game/content/themes.h"
#include "game/level_id.h"

typedef struct {
    int32_t count;
    KindId cards[KIND_COUNT];
} Deck;

/* The level's prize weapon or armour. One side of each act's last depth has none. */
Item deal_gear(uint64_t seed, LevelId id);

/* The level's prize relic, or KIND_NONE. */
Kind deal_relic(uint64_t seed, LevelId id);

/* Every relic, starting with those that are offered on coming down to that depth. */
Deck relics_on_offer(uint64_t seed, int32_t depth);

/* The one weapon, armour or relic that is kept for the level's set pieces, if any is. */
Item deal_spare(uint64_t seed, LevelId id, Category category);

/* The consumables of a seed: the staples, and some of the rest. */
Deck supplies_of(uint64_t seed);

/* One of those, by its frequency. */
Kind deal_supply(const Deck *supplies, Rng *rng);

Kind deal_trap(Rng *rng, const ThemeRules *theme);

#endif
