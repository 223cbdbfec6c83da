#include "game/relic_offer.h"

#include "game/common/pack_slots.h"
#include "game/level/deal/decks.h"

static bool gear_is(Item gear, Kind kind) {
    return gear.kind == kind || gear.trait == kind || kind_info(gear.kind)->trait == kind;
}

static bool carries(const Hero *hero, Kind kind) {
    return pack_count(hero, one_of(kind)) > 0 || hero->trade == kind || hero_owns(hero, kind) ||
           gear_is(hero->weapon, kind) || gear_is(hero->armour, kind);
}

Kind relic_partner(const Hero *hero, Kind relic) {
    for (const KindId *partner = kind_info(relic)->partners; partner && *partner; partner++)
        if (carries(hero, *partner))
            return *partner;
    return KIND_NONE;
}

RelicOffer relic_offer(uint64_t seed, int32_t depth, const Hero *hero) {
    RelicOffer offer = {0};
    if (depth == 1 || act_of(depth) == act_of(depth - 1))
        return offer;
    const Deck deck = relics_on_offer(seed, depth);
    bool has_match = false;
    for (int32_t i = 0; i < deck.count && offer.count < RELIC_CHOICES; i++)
        if (!hero_owns(hero, deck.cards[i])) {
            offer.relics[offer.count++] = deck.cards[i];
            has_match |= relic_partner(hero, deck.cards[i]) != KIND_NONE;
        }
    /* The far end of the deck has the cards that are least likely to turn up later. */
    for (int32_t i = deck.count - 1; i >= 0 && !has_match; i--) {
        has_match = !hero_owns(hero, deck.cards[i]) && relic_partner(hero, deck.cards[i]);
        if (has_match)
            offer.relics[offer.count - 1] = deck.cards[i];
    }
    return offer;
}

/* One of the upgrades for a trade, or for any if that is KIND_NONE, besides the choices so far. */
static Kind draw_upgrade(Rng *rng, const Hero *hero, Kind trade, const Kind *choices) {
    Kind drawn = KIND_NONE;
    int32_t seen = 0;
    for (const KindId *kind = kinds_in(CATEGORY_UPGRADE); *kind; kind++) {
        const bool is_open = kind_has(*kind, TAG_UNDEALT) && !hero_owns(hero, *kind) &&
                             *kind != choices[0] && *kind != choices[1];
        if (is_open && kind_info(*kind)->trade == trade && rng_below(rng, ++seen) == 0)
            drawn = *kind;
    }
    return drawn;
}

void upgrade_offer(uint64_t seed, int32_t depth, const Hero *hero, Kind choices[RELIC_CHOICES]) {
    /* A second token on one level has an offer of its own, since the first changed the hero. */
    const int32_t gained = hero->owned_count + hero->whetstones + hero->more_uses;
    Rng rng = rng_stream(seed + (uint32_t)gained, "upgrades", depth);
    choices[0] = rng_below(&rng, 2) ? KIND_MARROW_TONIC : KIND_WHETSTONE;
    choices[1] = KIND_NONE;
    const Kind improvement = draw_upgrade(&rng, hero, hero->trade, choices);
    choices[1] = improvement ? improvement : KIND_SPARE_TOOL;
    choices[2] = draw_upgrade(&rng, hero, KIND_NONE, choices);
}
