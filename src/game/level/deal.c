/* What a seed deals to each level, which is known without making the level. */
#include "game/level/deal.h"

enum { STAPLE_PERCENT = 55, RELIC_PERCENT = 22, MORE_SUPPLIES_PERCENT = 30 };
enum { FIRST_RELIC_DEPTH = 2, STAPLE_STACK = 2, SUPPLY_STACK = 3 };

Kind deal_item(Rng *rng, Category category) {
    Kind kinds[KIND_COUNT];
    int32_t count = 0, total = 0;
    EACH_KIND(kind)
        if (category_of(kind) == category && !kind_has(kind, TAG_UNDEALT)) {
            kinds[count++] = kind;
            total += kind_info(kind)->frequency;
        }
    int32_t left = rng_below(rng, total ? total : count);
    for (int32_t i = 0; i < count; i++)
        if ((left -= total ? kind_info(kinds[i])->frequency : 1) < 0)
            return kinds[i];
    return KIND_NONE;
}

Kind deal_trap(Rng *rng, const ThemeRules *theme) {
    int32_t count = 1;
    while (count < MAX_TRAPS && theme->traps[count])
        count++;
    return theme->traps[rng_below(rng, count)];
}

static Item stack_of(Kind kind, bool rich) {
    const int32_t count = (kind == CHEST_STAPLE ? STAPLE_STACK : SUPPLY_STACK) + rich;
    return (Item){.kind = (KindId)kind, .count = (uint16_t)count};
}

/* The two sides of a depth differ in their gear, and level 1 has a weapon. */
static Item deal_gear(Rng *rng, uint64_t seed, LevelId id) {
    Rng sides = rng_stream(seed, "gear", id.depth);
    const bool weapon = id.depth == 1 || rng_below(&sides, SIDES) == id.side;
    return one_of(deal_item(rng, weapon ? CATEGORY_WEAPON : CATEGORY_ARMOUR));
}

Prizes level_prizes(uint64_t seed, LevelId id) {
    const bool rich = kind_has(id.condition, TAG_RICH);
    Rng rng = rng_stream(seed, "prizes", level_number(id));
    Prizes prizes = {0};
    prizes.items[prizes.count++] = one_of(KIND_GUILD_TOKEN);
    prizes.items[prizes.count++] = deal_gear(&rng, seed, id);
    const Kind supply =
        rng_percent(&rng, STAPLE_PERCENT) ? CHEST_STAPLE : deal_item(&rng, CATEGORY_CONSUMABLE);
    prizes.items[prizes.count++] = stack_of(supply, rich);
    if (id.depth < FIRST_RELIC_DEPTH)
        return prizes;
    if (rich || rng_percent(&rng, RELIC_PERCENT)) {
        prizes.items[prizes.count++] = one_of(deal_item(&rng, CATEGORY_RELIC));
    } else if (rng_percent(&rng, MORE_SUPPLIES_PERCENT)) {
        const Kind more = deal_item(&rng, CATEGORY_CONSUMABLE);
        if (more != supply)
            prizes.items[prizes.count++] = stack_of(more, false);
    }
    return prizes;
}
