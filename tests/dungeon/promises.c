/* The promises of docs/generator.md, over many seeds and settings. */
#include "support/promises.h"

#include "base/memory.h"
#include "base/rng.h"
#include "game/generation.h"
#include "support/caves.h"
#include "test.h"

#include <inttypes.h>
#include <string.h>

/* Every pairing of layout and connector. */
static const RdOptions PAIRINGS[] = {
    {.layout = RD_LAYOUT_SCATTER, .connector = RD_CONNECT_NEAREST},
    {.layout = RD_LAYOUT_SCATTER, .connector = RD_CONNECT_RANDOM},
    {.layout = RD_LAYOUT_MERGE, .connector = RD_CONNECT_NEAREST},
    {.layout = RD_LAYOUT_MERGE, .connector = RD_CONNECT_RANDOM},
    {.layout = RD_LAYOUT_BSP, .connector = RD_CONNECT_NEAREST},
    {.layout = RD_LAYOUT_BSP, .connector = RD_CONNECT_RANDOM},
    {.layout = RD_LAYOUT_BSP, .connector = RD_CONNECT_TREE},
    {.layout = RD_LAYOUT_CAVE, .connector = RD_CONNECT_NEAREST},
    {.layout = RD_LAYOUT_CAVE, .connector = RD_CONNECT_RANDOM},
};
enum { SHAPE_SETS = (1 << RD_SHAPE_IRREGULAR) - 1, COMBINATIONS = COUNT_OF(PAIRINGS) * 7 };

_Noreturn static void fail_level(const RdOptions *options, int32_t seed, const char *fault) {
    FAIL("seed %d, %s, %s, %dx%d, shapes %" PRIu32 ", %d rooms of %dx%d-%dx%d, %d loops: %s", seed,
         RD_LAYOUT_NAMES[options->layout], RD_CONNECTOR_NAMES[options->connector],
         options->size.width, options->size.height, options->shapes, options->rooms,
         options->room_min.width, options->room_min.height, options->room_max.width,
         options->room_max.height, options->loops, fault);
}

/* Returns the level once it is checked; or NULL if it was refused, with the words `excuse`. */
static const RdLevel *checked(RdGenerator *generator, const RdOptions *options, int32_t seed,
                              const char *excuse) {
    Failure failure;
    const RdLevel *level = generate(generator, options, (uint64_t)seed, 1, NULL, &failure);
    if (!level && excuse && strstr(failure.text, excuse))
        return NULL;
    const char *fault = level ? level_fault(level, options) : failure.text;
    if (fault)
        fail_level(options, seed, fault);
    return level;
}

/* Each seed takes the next combination of layout, connector and shapes. */
static void check_size(Size size, int32_t seeds) {
    RdGenerator *generator = generator_new();
    for (int32_t seed = 0; seed < seeds; seed++) {
        RdOptions options = PAIRINGS[seed % COUNT_OF(PAIRINGS)];
        options.shapes = (uint32_t)(1 + seed / COUNT_OF(PAIRINGS) * 23 % SHAPE_SETS);
        options.cells = seed % 5 == 0 ? RD_CELLS_SQUARE : RD_CELLS_TALL;
        options.one_ring = seed % 11 == 10;
        options.size = size;
        options.loops = seed % 4 * (1 + size_area(size) / 2000);
        checked(generator, &options, seed, NULL);
    }
    rd_generator_free(generator);
}

TEST(promises_hold_at_the_usual_size) {
    check_size((Size){80, 20}, test_cases(80 * COMBINATIONS, 1000000));
}

TEST(promises_hold_on_tiny_maps) {
    check_size((Size){16, 8}, test_cases(4, 200) * COMBINATIONS);
    for (int32_t side = 17; side < 40; side += test_cases(7, 1))
        check_size((Size){side, 8 + side % 9}, test_cases(1, 20) * COMBINATIONS);
}

TEST(promises_hold_on_thin_maps) {
    check_size((Size){test_cases(600, RD_MAX_SIDE), 8}, test_cases(2, 20) * COMBINATIONS);
    check_size((Size){16, test_cases(300, RD_MAX_SIDE)}, test_cases(2, 20) * COMBINATIONS);
}

TEST(promises_hold_on_large_maps) {
    check_size((Size){256, 192}, test_cases(1, 50) * COMBINATIONS);
    const int32_t side = test_cases(500, RD_MAX_SIDE);
    check_size((Size){side, side}, COUNT_OF(PAIRINGS));
}

static Size random_size(Rng *rng, Size least, Size most) {
    const int32_t width = rng_between(rng, least.width, most.width);
    return (Size){width, rng_between(rng, least.height, most.height)};
}

TEST(any_settings_give_a_true_level_or_a_remedy) {
    RdGenerator *generator = generator_new();
    const int32_t count = test_cases(500, 60000);
    int32_t made = 0;
    for (int32_t seed = 0; seed < count; seed++) {
        Rng rng = rng_stream((uint64_t)seed, "settings", 0);
        RdOptions options = PAIRINGS[seed % COUNT_OF(PAIRINGS)];
        options.size = random_size(&rng, (Size){16, 8}, (Size){200, seed % 10 ? 40 : 150});
        options.shapes = (uint32_t)rng_below(&rng, SHAPE_SETS + 1);
        options.loops = rng_below(&rng, 30);
        options.rooms =
            rng_percent(&rng, 30) ? 0 : 1 + rng_below(&rng, size_area(options.size) / 60);
        if (rng_percent(&rng, 60)) {
            options.room_min = random_size(&rng, (Size){1, 1}, (Size){8, 5});
            options.room_max =
                random_size(&rng, options.room_min, seed % 5 ? (Size){16, 8} : (Size){150, 90});
        }
        made += checked(generator, &options, seed, "--room-size") != NULL;
    }
    CHECK_THAT(made > count * 2 / 3, "only %d of %d were made", made, count);
    rd_generator_free(generator);
}

TEST(drawn_caves_keep_the_promises_or_name_the_room_that_cannot) {
    RdGenerator *generator = generator_new();
    const int32_t count = test_cases(200, 20000);
    int32_t made = 0;
    for (int32_t seed = 0; seed < count; seed++) {
        RdPlan *plan =
            caves_plan((Size){40 + seed % 100, 20 + seed % 23}, seed % 5, (uint64_t)seed);
        const RdOptions options = {RD_LAYOUT_PLAN, (RdConnector)(seed % 2), .loops = seed % 7,
                                   .plan = plan};
        made += checked(generator, &options, seed, ": no corridor can reach the room here") != NULL;
        rd_plan_free(plan);
    }
    CHECK_THAT(made > count * 2 / 3, "only %d of %d were joined", made, count);
    rd_generator_free(generator);
}

TEST(the_kinds_of_level_that_the_game_uses_are_fit_to_play) {
    static const RdOptions kinds[] = {
        {RD_LAYOUT_SCATTER, RD_CONNECT_NEAREST, {80, 20}, .loops = 2},
        {RD_LAYOUT_MERGE, RD_CONNECT_NEAREST, {80, 20}, .loops = 5},
        {RD_LAYOUT_BSP, RD_CONNECT_TREE, {80, 20}, .loops = 3},
        {RD_LAYOUT_BSP, RD_CONNECT_NEAREST, {80, 20}, .shapes = 6, .loops = 1},
        {RD_LAYOUT_SCATTER, RD_CONNECT_NEAREST, {80, 20}, .shapes = 7, .loops = 3},
    };
    RdGenerator *generator = generator_new();
    const int32_t count = test_cases(1000, 200000);
    for (const RdOptions *options = kinds; options < kinds + COUNT_OF(kinds); options++) {
        int32_t without_loops = 0;
        for (int32_t seed = 0; seed < count; seed++) {
            Failure failure;
            const RdLevel *level = generate(generator, options, (uint64_t)seed, 2, NULL, &failure);
            if (!level || level->room_count < 5 || level->room_count > 14)
                fail_level(options, seed, "it does not have 5 to 14 rooms");
            for (int32_t i = 0; i < level->room_count; i++)
                if (level->rooms[i].box.width < 3 || level->rooms[i].box.height < 2)
                    fail_level(options, seed, "a room is cramped");
            without_loops += rd_loop_count(level) == 0;
        }
        CHECK_THAT(without_loops <= count / 50, "%d levels have no loop", without_loops);
    }
    rd_generator_free(generator);
}
