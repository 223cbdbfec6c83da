/* What one path through a seed holds: everything on its levels, and the relics that it offers. */
#include "game/content/traits.h"
#include "game/generation.h"
#include "game/relic_offer.h"
#include "game/things.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PERCENT = 65, ACTS = 4 };

/* How many of each kind each level has. */
typedef struct {
    uint8_t counts[LAST_DEPTH + 1][SIDES][KIND_COUNT];
    int32_t gear[ACTS], traits[ACTS];
} Survey;

static bool is_one_off(Kind kind) {
    const Category category = category_of(kind);
    return kind != KIND_SCRAP_IRON && (category == CATEGORY_WEAPON || category == CATEGORY_ARMOUR ||
                                       category == CATEGORY_RELIC);
}

static bool is_dealt_item(Kind kind) {
    return family_of(kind) == FAMILY_ITEMS && !kind_has(kind, TAG_UNDEALT);
}

static void survey_level(Survey *survey, RdGenerator *generator, uint64_t seed, LevelId id) {
    uint8_t *counts = survey->counts[id.depth][id.side];
    const RdOptions options = level_options(seed, id);
    const RelicOffer offer = relic_offer(seed, id.depth, &(Hero){0});
    Things things = {0};
    Failure failure;
    memset(counts, 0, KIND_COUNT);
    furnish(&things, generate(generator, &options, seed, level_number(id), NULL, &failure), seed,
            id);
    for (const Thing *thing = things.items; thing < things.items + things.count; thing++) {
        counts[thing->kind] += is_dealt_item(thing->kind);
        if (!is_one_off(thing->kind) || category_of(thing->kind) == CATEGORY_RELIC ||
            id.depth == LAST_DEPTH)
            continue;
        CHECK(!thing->trait || trait_suits(thing->trait, thing->kind));
        survey->gear[act_of(id.depth)]++;
        survey->traits[act_of(id.depth)] += thing->trait != KIND_NONE;
    }
    for (int32_t i = 0; i < offer.count; i++)
        counts[offer.relics[i]]++;
    free(things.items);
}

static void survey_seed(Survey *survey, uint64_t seed) {
    RdGenerator *generator = generator_new();
    for (int32_t depth = 1; depth <= LAST_DEPTH; depth++)
        for (int32_t side = 0; side < sides_at(depth); side++)
            survey_level(survey, generator, seed, level_id(seed, depth, side));
    rd_generator_free(generator);
}

static void check_no_repeats(const Survey *survey, int32_t seed) {
    EACH_KIND(kind) {
        int32_t most = 0;
        for (int32_t depth = 1; is_one_off(kind) && depth <= LAST_DEPTH; depth++)
            most += max32(survey->counts[depth][0][kind], survey->counts[depth][1][kind]);
        CHECK_THAT(most <= 1, "seed %d can deal the %s twice", seed, kind_info(kind)->name);
    }
}

/* The most kinds on any path from here down. Each path's number is added to the total. */
static int32_t richest_path(const Survey *survey, int32_t depth, const bool *seen, int64_t *total) {
    int32_t most = 0;
    if (depth > LAST_DEPTH) {
        EACH_KIND(kind)
            most += seen[kind];
        *total += most;
        return most;
    }
    for (int32_t side = 0; side < sides_at(depth); side++) {
        bool more[KIND_COUNT];
        for (int32_t kind = 0; kind < KIND_COUNT; kind++)
            more[kind] = seen[kind] | (survey->counts[depth][side][kind] > 0);
        most = max32(most, richest_path(survey, depth + 1, more, total));
    }
    return most;
}

TEST(no_path_repeats_gear_or_a_relic_or_holds_most_of_the_items) {
    static Survey survey;
    const int32_t seeds = test_cases(100, 1000);
    int32_t kinds = 0, most = 0;
    int64_t total = 0;
    EACH_KIND(kind)
        kinds += is_dealt_item(kind);
    for (int32_t seed = 0; seed < seeds; seed++) {
        survey_seed(&survey, (uint64_t)seed);
        check_no_repeats(&survey, seed);
        most = max32(most, richest_path(&survey, 1, (bool[KIND_COUNT]){false}, &total));
    }
    const int32_t mean = (int32_t)(total / seeds >> (LAST_DEPTH - 2));
    CHECK_THAT(100 * most <= MOST_PERCENT * kinds,
               "of %d kinds, a path holds %d on average and %d at most", kinds, mean, most);
    for (int32_t act = 1; act < ACTS; act++)
        CHECK(survey.traits[act] * survey.gear[act - 1] >
              survey.traits[act - 1] * survey.gear[act]);
}

TEST(each_act_has_better_weapons_than_the_last) {
    int32_t count[ACTS] = {0}, harm[ACTS] = {0};
    EACH_KIND(kind) {
        const KindInfo *row = kind_info(kind);
        if (row->category == CATEGORY_WEAPON && is_dealt_item(kind) && is_one_off(kind)) {
            count[row->act]++;
            harm[row->act] += row->harm + row->harm;
        }
    }
    for (int32_t act = 1; act < ACTS; act++)
        CHECK(harm[act] * count[act - 1] > harm[act - 1] * count[act]);
}

TEST(an_offer_never_holds_a_relic_that_is_owned) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        Hero hero = {0};
        hero_gain(&hero, relic_offer(seed, LAST_DEPTH, &hero).relics[1]);
        const RelicOffer offer = relic_offer(seed, LAST_DEPTH, &hero);
        CHECK_INT(offer.count, RELIC_CHOICES);
        for (int32_t i = 0; i < offer.count; i++)
            CHECK(!hero_owns(&hero, offer.relics[i]));
    }
}
