/* The relics among which the player chooses on coming down into a new act. */
#ifndef GAME_RELIC_OFFER_H
#define GAME_RELIC_OFFER_H

#include "game/view.h"

typedef struct {
    int32_t count; /* 0 at a depth that has no offer */
    Kind relics[RELIC_CHOICES];
} RelicOffer;

/* What a hero with no relics is offered is offered to every hero, but for any that is owned
 * already, whose place another takes. */
RelicOffer relic_offer(uint64_t seed, int32_t depth, const Hero *hero);

#endif
