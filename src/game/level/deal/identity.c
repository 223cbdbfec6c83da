/* Which theme and condition each level of a seed has. */
#include "game/level/deal/shuffle.h"
#include "game/level_id.h"

enum { CONDITION_PERCENT = 70 };

/* The themes stand in pairs, an act to each, and the seed says which is on side a at each depth. */
static Theme theme_of(uint64_t seed, int32_t depth, int32_t side) {
    Rng rng = rng_stream(seed, "sides", depth);
    const int32_t second = sides_at(depth) > 1 ? (side + rng_below(&rng, SIDES)) % SIDES : 0;
    return (Theme)(SIDES * act_of(depth) + second);
}

/* The conditions are dealt round from a shuffled deck, so that the two sides of a depth, and the
 * depths close by, have different ones. */
static Kind condition_of(uint64_t seed, LevelId id) {
    Rng rng = rng_stream(seed, "condition", level_number(id));
    if (sides_at(id.depth) == 1 || !rng_percent(&rng, CONDITION_PERCENT))
        return KIND_NONE;
    KindId deck[KIND_COUNT];
    int32_t count = 0;
    Rng shuffle = rng_stream(seed, "conditions", 0);
    for (const KindId *kind = kinds_in(CATEGORY_CONDITION); *kind; kind++)
        SHUFFLE_IN(&shuffle, deck, count, *kind);
    return count > 0 ? deck[(SIDES * id.depth + id.side) % count] : KIND_NONE;
}

LevelId level_id(uint64_t seed, int32_t depth, int32_t side) {
    LevelId id = {.depth = depth, .side = side < sides_at(depth) ? side : 0};
    id.theme = theme_of(seed, depth, id.side);
    id.condition = condition_of(seed, id);
    return id;
}
