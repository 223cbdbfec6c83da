#include "game/relic_offer.h"

#include "base/rng.h"

RelicOffer relic_offer(uint64_t seed, int32_t depth, const Hero *hero) {
    RelicOffer offer = {0};
    if (depth == 1 || act_of(depth) == act_of(depth - 1))
        return offer;
    Kind deck[KIND_COUNT];
    int32_t count = 0;
    EACH_KIND(kind)
        if (category_of(kind) == CATEGORY_RELIC)
            deck[count++] = kind;
    Rng rng = rng_stream(seed, "relics", depth);
    while (offer.count < RELIC_CHOICES && count > 0) {
        const int32_t pick = rng_below(&rng, count);
        if (!hero_owns(hero, deck[pick]))
            offer.relics[offer.count++] = deck[pick];
        deck[pick] = deck[--count];
    }
    return offer;
}
