#include "game/level/deal/decks.h"

#include "game/content/traits.h"
#include "game/level/deal/shuffle.h"
#include "game/view.h"

enum { ACT_DEPTHS = 3, ACTS = LAST_DEPTH / ACT_DEPTHS };
enum { STOCKED_PERCENT = 40 }; /* of the kinds of consumable, in any one seed */
enum { FIRST_RELIC_DEPTH = 2, RELIC_PERCENT = 30, TRAIT_PERCENT = 10, TRAIT_PERCENT_A_DEPTH = 6 };

/* The deck of relics is cut in three: the offers at the ends of the acts; a prize for each pair of
 * depths from the second; and a spare for each depth but the last. */
enum {
    FIRST_PRIZE = ACTS * RELIC_CHOICES,
    FIRST_SPARE = FIRST_PRIZE + (LAST_DEPTH - 1) / 2,
    RELICS = FIRST_SPARE + LAST_DEPTH - 1
};

/* An act's first depth has a weapon on each side, its second armour, and its third one more weapon.
 * The next card of each deck is spare. */
enum { THIRD_WEAPON = SIDES, SPARE_WEAPON, SPARE_ARMOUR = SIDES };

static void shuffle(Deck *deck, uint64_t seed, Category category, int32_t act) {
    Rng rng = rng_stream(seed, category_name(category), act);
    *deck = (Deck){0};
    for (const KindId *kind = kinds_in(category); *kind; kind++) {
        const KindInfo *row = kind_info(*kind);
        if (row->act == act && !row->tags[TAG_UNDEALT] && !row->tags[TAG_STAPLE])
            SHUFFLE_IN(&rng, deck->cards, deck->count, *kind);
    }
}

static Kind card(uint64_t seed, Category category, int32_t act, int32_t place) {
    Deck deck;
    shuffle(&deck, seed, category, act);
    return deck.cards[place];
}

static Item gear_card(uint64_t seed, LevelId id, Category category, int32_t place) {
    Item gear = one_of(card(seed, category, act_of(id.depth), place));
    Rng rng = rng_stream(seed, kind_info(gear.kind)->name, 0);
    if (!rng_percent(&rng, TRAIT_PERCENT + TRAIT_PERCENT_A_DEPTH * id.depth) &&
        !kind_has(id.condition, TAG_RICH))
        return gear;
    int32_t suited = 0;
    for (const KindId *trait = kinds_in(CATEGORY_TRAIT); *trait; trait++)
        if (trait_suits(*trait, gear.kind) && rng_below(&rng, ++suited) == 0)
            gear.trait = *trait;
    return gear;
}

Item deal_gear(uint64_t seed, LevelId id) {
    const int32_t stage = (id.depth - 1) % ACT_DEPTHS;
    if (id.depth == LAST_DEPTH)
        return (Item){0};
    if (stage < ACT_DEPTHS - 1)
        return gear_card(seed, id, stage ? CATEGORY_ARMOUR : CATEGORY_WEAPON, id.side);
    Rng rng = rng_stream(seed, "armed side", id.depth);
    return rng_below(&rng, SIDES) == id.side ? gear_card(seed, id, CATEGORY_WEAPON, THIRD_WEAPON)
                                             : (Item){0};
}

static Kind spare_relic(uint64_t seed, int32_t depth) {
    return depth < LAST_DEPTH ? card(seed, CATEGORY_RELIC, 0, FIRST_SPARE + depth - 1) : KIND_NONE;
}

/* A run's first is at depth 2. A rich level always has one: its depth's spare, if need be. */
Kind deal_relic(uint64_t seed, LevelId id) {
    if (id.depth <= FIRST_RELIC_DEPTH)
        return id.depth == FIRST_RELIC_DEPTH ? card(seed, CATEGORY_RELIC, 0, FIRST_PRIZE)
                                             : KIND_NONE;
    const bool rich = kind_has(id.condition, TAG_RICH);
    const int32_t pair = id.depth / 2 - 1;
    Rng turn = rng_stream(seed, "relic depth", pair);
    if (pair == 0 || rng_below(&turn, 2) != id.depth % 2)
        return rich ? spare_relic(seed, id.depth) : KIND_NONE;
    Rng luck = rng_stream(seed, "relic prize", level_number(id));
    return rich || rng_percent(&luck, RELIC_PERCENT)
               ? card(seed, CATEGORY_RELIC, 0, FIRST_PRIZE + pair)
               : KIND_NONE;
}

Item deal_spare(uint64_t seed, LevelId id, Category category) {
    if (category == CATEGORY_RELIC) {
        const Kind spare = spare_relic(seed, id.depth);
        return one_of(spare == deal_relic(seed, id) ? KIND_NONE : spare);
    }
    const int32_t stage = (id.depth - 1) % ACT_DEPTHS;
    const bool weapon = category == CATEGORY_WEAPON;
    if (id.depth == LAST_DEPTH)
        return (Item){0};
    /* What the other side has as its prize is on no path through this one. */
    if (stage == ACT_DEPTHS - 1)
        return weapon && !deal_gear(seed, id).kind ? gear_card(seed, id, category, THIRD_WEAPON)
                                                   : (Item){0};
    const int32_t spare = weapon ? SPARE_WEAPON : SPARE_ARMOUR;
    return gear_card(seed, id, category, weapon == (stage == 0) ? 1 - id.side : spare);
}

Deck supplies_of(uint64_t seed) {
    Deck stock;
    shuffle(&stock, seed, CATEGORY_CONSUMABLE, 0);
    stock.count = stock.count * STOCKED_PERCENT / 100;
    for (const KindId *kind = kinds_in(CATEGORY_CONSUMABLE); *kind; kind++)
        if (kind_has(*kind, TAG_STAPLE))
            stock.cards[stock.count++] = *kind;
    return stock;
}

Kind deal_supply(const Deck *supplies, Rng *rng) {
    Kind dealt = KIND_NONE;
    for (int32_t i = 0, total = 0; i < supplies->count; i++) {
        const int32_t frequency = kind_info(supplies->cards[i])->frequency;
        total += frequency;
        if (frequency > 0 && rng_below(rng, total) < frequency)
            dealt = supplies->cards[i];
    }
    return dealt;
}

/* From the cards of this offer on, and round again to those of earlier ones. */
Deck relics_on_offer(uint64_t seed, int32_t depth) {
    Deck deck, turned = {.count = RELICS};
    shuffle(&deck, seed, CATEGORY_RELIC, 0);
    for (int32_t i = 0; i < RELICS; i++)
        turned.cards[i] = deck.cards[((act_of(depth) - 1) * RELIC_CHOICES + i) % RELICS];
    return turned;
}

Kind deal_trap(Rng *rng, const ThemeRules *theme) {
    int32_t count = 1;
    while (count < MAX_TRAPS && theme->traps[count])
        count++;
    return theme->traps[rng_below(rng, count)];
}
