/* The choices of three: relics from a warden's casket, and upgrades for a guild token. */
#ifndef GAME_RELIC_OFFER_H
#define GAME_RELIC_OFFER_H

#include "game/view.h"

typedef struct {
    int32_t count; /* 0 at a depth that has no offer */
    Kind relics[RELIC_CHOICES];
} RelicOffer;

/* The seed deals three. Another takes the place of any that the hero owns, and of the last if none
 * of them works with what the hero carries. */
RelicOffer relic_offer(uint64_t seed, int32_t depth, const Hero *hero);

/* Something of the hero's that a relic works well with; or KIND_NONE. */
Kind relic_partner(const Hero *hero, Kind relic);

/* More health or damage, something for the trade, and one more. */
void upgrade_offer(uint64_t seed, int32_t depth, const Hero *hero, Kind choices[RELIC_CHOICES]);

#endif
