/* What a seed deals to each level, which is known without making the level. */
#include "game/level/deal.h"

#include "game/content/themes.h"

static int32_t frequency_among(Category category, Kind kind) {
    return category_of(kind) == category ? kind_info(kind)->frequency : 0;
}

Kind deal_item(Rng *rng, Category category) {
    int32_t total = 0;
    EACH_KIND(kind)
        total += frequency_among(category, kind);
    Kind kind = KIND_NONE;
    for (int32_t left = rng_below(rng, total); left >= 0;)
        left -= frequency_among(category, ++kind);
    return kind;
}

Prizes level_prizes(uint64_t seed, LevelId id) {
    const DepthRules *rules = depth_rules(id.depth);
    Rng rng = rng_stream(seed, "prizes", level_number(id));
    Prizes prizes = {0};
    prizes.items[prizes.count++] = one_of(KIND_GUILD_TOKEN);
    prizes.items[prizes.count++] = one_of(deal_item(&rng, rules->gear));
    prizes.items[prizes.count++] = one_of(CHEST_STAPLE);
    return prizes;
}
