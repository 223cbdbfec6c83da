/* The themes' tables, and the variety that they give. */
#include "game/content/themes.h"
#include "game/generation.h"
#include "support/kinds.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 100 };

TEST(every_theme_has_bands_of_its_own_monsters_and_purposes_that_fit_a_line) {
    for (Theme index = 0; index < THEME_COUNT; index++) {
        const ThemeRules *theme = theme_rules(index);
        CHECK(theme->lore && theme->furniture && theme->element && theme->traps[0]);
        for (int32_t i = 0; i < MAX_BANDS && theme->bands[i].members[0]; i++) {
            const Kind *members = theme->bands[i].members;
            for (int32_t j = 0; j < MAX_BAND && members[j]; j++)
                CHECK_THAT(home_of(members[j]) == index && is_dealt_by_seed(members[j]) &&
                               !kind_has(members[j], TAG_PATROLS),
                           "%s: %s cannot be in a band", theme->name, kind_info(members[j])->name);
            CHECK_THAT(members[1] || kind_info(members[0])->tactic, "%s alone only trades blows",
                       kind_info(members[0])->name);
        }
        for (int32_t i = 0; i < MAX_PURPOSES && theme->purposes[i].name; i++)
            CHECK_THAT(strlen(theme->purposes[i].name) + 2 + strlen(theme->purposes[i].about) <= 76,
                       "%s is too wordy", theme->purposes[i].name);
    }
}

static bool is_listed(Kind kind) {
    return kind == KIND_PLUMBWRIGHT || is_dealt_by_seed(kind);
}

static int32_t count_listed(const bool *among) {
    int32_t count = 0;
    EACH_KIND(kind)
        count += is_listed(kind) && among[kind];
    return count;
}

static void note_monsters(bool *met, RdGenerator *generator, uint64_t seed, LevelId id) {
    Things things = {0};
    const RdOptions options = level_options(seed, id);
    furnish(&things, rd_generate(generator, &options, seed, level_number(id), NULL, NULL), seed,
            id);
    for (int32_t i = 0; i < things.count; i++)
        met[things.items[i].kind] |= is_listed(things.items[i].kind);
    free(things.items);
}

/* Each act has four of each of two themes at most, less the one behind the stair not taken. With
 * the boss, that is 29. */
TEST(one_path_meets_at_most_seven_monsters_an_act_and_the_boss) {
    RdGenerator *generator = generator_new();
    for (int32_t i = 0; i < SEEDS; i++) {
        bool met[KIND_COUNT] = {false};
        for (int32_t depth = 1; depth <= LAST_DEPTH; depth++) {
            note_monsters(met, generator, (uint64_t)i,
                          level_id((uint64_t)i, depth, i >> depth % 7 & 1));
            CHECK(count_listed(met) <= min32(29, 7 * (act_of(depth) + 1)));
        }
    }
    rd_generator_free(generator);
}

static int32_t different_sets(RdGenerator *generator, int32_t depth) {
    static bool met[SEEDS][KIND_COUNT];
    int32_t sets = 0;
    memset(met, 0, sizeof met);
    for (int32_t i = 0; i < SEEDS; i++) {
        note_monsters(met[i], generator, (uint64_t)i, level_id((uint64_t)i, depth, 0));
        int32_t same = 0;
        while (memcmp(met[same], met[i], sizeof met[i]) != 0)
            same++;
        sets += same == i;
    }
    return sets;
}

/* The last level borrows its monsters, and adds only the boss. */
TEST(every_theme_but_the_last_has_six_monsters_of_its_own_or_more) {
    int32_t counts[THEME_COUNT + 1] = {0};
    EACH_KIND(kind)
        if (is_dealt_by_seed(kind)) {
            CHECK_THAT(category_of(kind) == CATEGORY_MONSTER && home_of(kind) < THEME_PLUMB_ROOM,
                       "%s: the %s has a cost, but no level can deal it", row_place(kind),
                       kind_info(kind)->name);
            counts[home_of(kind)]++;
        }
    for (Theme theme = 0; theme < THEME_PLUMB_ROOM; theme++)
        CHECK_THAT(counts[theme] >= 6, "%s has %d", theme_name(theme), counts[theme]);
}

TEST(seeds_differ_in_their_monsters) {
    RdGenerator *generator = generator_new();
    CHECK(different_sets(generator, 3) >= 70);
    for (int32_t depth = 5; depth <= 12; depth++)
        CHECK_THAT(different_sets(generator, depth) >= 90, "depth %d", depth);
    rd_generator_free(generator);
}
