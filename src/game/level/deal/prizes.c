/* Each level's prizes, which are known without making the level. */
#include "game/level/deal/decks.h"
#include "game/things.h"

enum { STAPLE_PERCENT = 21, MORE_SUPPLIES_PERCENT = 30 };
enum { STRONG_STACK = 2, SUPPLY_STACK = 3, LEAST_WORTH = 3 };

static Item stack_of(Kind kind, bool rich) {
    const bool strong = kind == CHEST_STAPLE || kind_info(kind)->element;
    const int32_t count = (strong ? STRONG_STACK : SUPPLY_STACK) + rich;
    return (Item){.kind = (KindId)kind, .count = (uint16_t)count};
}

/* Below the first act, an item of little worth is never a prize. */
static Kind deal_prize_supply(const Deck *supplies, Rng *rng, int32_t depth, Kind besides) {
    Kind supply = besides;
    while (supply == besides || (act_of(depth) > 0 && kind_info(supply)->worth < LEAST_WORTH))
        supply = deal_supply(supplies, rng);
    return supply;
}

Prizes level_prizes(uint64_t seed, LevelId id) {
    Rng rng = rng_stream(seed, "prizes", level_number(id));
    const Deck supplies = supplies_of(seed);
    const Kind supply = rng_percent(&rng, STAPLE_PERCENT)
                            ? CHEST_STAPLE
                            : deal_prize_supply(&supplies, &rng, id.depth, KIND_NONE);
    const Item gear = deal_gear(seed, id);
    const Kind relic = deal_relic(seed, id);
    Prizes prizes = {0};
    prizes.items[prizes.count++] = one_of(KIND_GUILD_TOKEN);
    if (gear.kind)
        prizes.items[prizes.count++] = gear;
    prizes.items[prizes.count++] = stack_of(supply, kind_has(id.condition, TAG_RICH));
    if (!gear.kind || (!relic && id.depth > 1 && rng_percent(&rng, MORE_SUPPLIES_PERCENT)))
        prizes.items[prizes.count++] =
            stack_of(deal_prize_supply(&supplies, &rng, id.depth, supply), false);
    if (relic)
        prizes.items[prizes.count++] = one_of(relic);
    return prizes;
}
