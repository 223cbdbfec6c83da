#include "cli/levels.h"
#include "cli/level_command.h"
#include "cli/parse/options.h"
#include "game/level/descent.h"
#include "support/program.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[24];
} Number;

static Number number(int32_t value) {
    Number result;
    snprintf(result.text, sizeof result.text, "%d", value);
    return result;
}

static void check_same_ground(const Game *game, const char *map) {
    const Size size = game->size;
    CHECK_INT((int32_t)strlen(map), (size.width + 1) * size.height);
    for (int32_t i = 0; i < size_area(size); i++) {
        const Ground ground = (Ground)grid_get(&game->spots, i).ground;
        CHECK((strchr(" #", map[i + i / size.width]) != NULL) ==
              (ground == GROUND_ROCK || ground == GROUND_WALL || ground == GROUND_LAMP));
    }
}

TEST(map_and_a_wander_have_the_games_level_at_every_depth_and_side) {
    static Events events;
    for (int32_t i = 0; i < test_cases(26, 2600); i++) {
        const Seed seed = {.value = (uint64_t)i};
        const LevelId id = level_id(seed.value, 1 + i % LAST_DEPTH, i % SIDES);
        const char *map = RUN("map", number(i).text, "--depth", number(id.depth).text, "--side",
                              id.side ? "b" : "a", "--bare")
                              .out;
        Game *game = game_start(&seed, (Start){0}, &events);
        game->events = &events;
        CHECK(enter_level(game, id, &(Failure){0}));
        check_same_ground(game, map);
        game_free(game);
        game =
            game_wander(&seed, id.depth, &(LevelRequest){.side = id.side}, &events, &(Failure){0});
        check_same_ground(game, map);
        game_free(game);
    }
}

TEST(count_gives_each_seed_its_own_theme_and_condition) {
    CHECK_TEXT(
        RUN("map", "1", "--count", "12", "--depth", "5", "--side", "b", "--format", "json").out,
        program_shell("for seed in 1 2 3 4 5 6 7 8 9 10 11 12; do $RAYDELVE map $seed --depth 5 "
                      "--side B --format json; done")
            .out);
}

TEST(a_depth_with_one_level_has_no_side_b) {
    CHECK_REFUSED(RUN("map", "--side", "b"), STATUS_USAGE, "depth 1 has only side a");
    CHECK_REFUSED(RUN("explain", "--depth", "13", "--side", "b"), STATUS_USAGE, "depth 13");
    CHECK_REFUSED(RUN("map", "--depth", "2", "--side", "c"), STATUS_USAGE, "a or b");
}

static const char *with_theme(const char *name, int32_t depth) {
    return RUN("map", "7", "--theme", name, "--depth", number(depth).text, "--format", "json").out;
}

TEST(any_theme_can_be_had_at_any_depth_by_any_part_of_its_name) {
    const Choices words = option_choices(OPTION_THEME, SUBCOMMAND_MAP);
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        CHECK_HAS(with_theme(words.names[theme], 1), theme_name(theme));
        for (int32_t depth = 1; depth <= LAST_DEPTH; depth++)
            CHECK_HAS(with_theme(theme_name(theme), depth), theme_name(theme));
    }
    static const char *const ice[] = {"ICE  HOUSE ", "ice-house", "icehouse", "the ice_h",
                                      "houses"};
    for (int32_t i = 0; i < COUNT_OF(ice); i++)
        CHECK_HAS(with_theme(ice[i], 1), "Ice House");
    CHECK_HAS(with_theme("toadstools", 1), "Toadstool Beds");
    CHECK_REFUSED(RUN("map", "--theme", "laundy"), STATUS_USAGE, "mean Drowned Laundry?");
    CHECK_REFUSED(RUN("map", "--theme", "p"), STATUS_USAGE, "Propped Galleries or The Plumb Room");
    CHECK_REFUSED(RUN("map", "--theme", ""), STATUS_USAGE, "use Tithe Cellars, ");
}

TEST(a_level_keeps_its_condition_only_with_its_own_theme) {
    for (uint64_t seed = 0; seed < 50; seed++)
        for (Theme theme = 0; theme < THEME_COUNT; theme++) {
            const LevelId own = level_id(seed, 5, 0);
            const LevelId id =
                requested_level(&(LevelRequest){.theme = theme, .has_theme = true}, seed, 5);
            CHECK(id.theme == theme &&
                  id.condition == (theme == own.theme ? own.condition : KIND_NONE));
        }
}

TEST(a_levels_command_makes_it_again_in_a_shell) {
    static const char *const texts[] = {
        "plain", "it's $(false) `a` \"b\" !c *", "a\\", "--x", "caf\xC3\xA9", "a\033[2J\nb"};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        char from[64], seed[64], script[1024];
        snprintf(from, sizeof from, "--from=%s", texts[i]);
        snprintf(seed, sizeof seed, "--seed=%s", texts[i]);
        folder_write(texts[i], "....  ....\n....  ....\n....  ....\n");
        const char *const words[] = {"raydelve", "map", from,     seed, "--theme",   "ice house",
                                     "--depth",  "3",   "--side", "b",  "--players", NULL};
        Args args;
        CHECK(args_parse(&args, COUNT_OF(words) - 1, (char **)words, &(Failure){0}));
        char *command = call_level_command(&args, &args.seed);
        snprintf(script, sizeof script, "raydelve() { \"$RAYDELVE\" \"$@\"; }; %s", command);
        const Ran again = program_shell(script);
        CHECK_THAT(again.status == 0, "%s: %s", command, again.err);
        CHECK_TEXT(again.out, program_run("", words + 1).out);
        free(command);
    }
}

TEST(no_theme_or_condition_stands_in_the_way_of_an_option) {
    static const char *const options[] = {
        "--size 16x8",         "--size 40x12",   "--size 40x40",       "--size 120x50",
        "--rooms 1",           "--rooms 2",      "--rooms 10",         "--room-size 3x3",
        "--room-size 4x3-6x4", "--shapes rect",  "--shapes hex",       "--layout bsp",
        "--layout merge",      "--connect tree", "--connect random",   "--loops 0",
        "--cells square",      "--layout cave",  "--shapes cave,ring", "--loops 9"};
    for (int32_t i = 0; i < COUNT_OF(options); i++) {
        char script[256];
        snprintf(script, sizeof script,
                 "for depth in 1 3 5 8 11 13; do $RAYDELVE map 1 --count %d --depth $depth %s "
                 "--format stats; done",
                 test_cases(30, 3000), options[i]);
        const Ran ran = program_shell(script);
        CHECK_THAT(!*ran.err, "%s: %s", options[i], ran.err);
    }
}

TEST(with_a_layout_the_theme_adds_nothing_to_the_options_given) {
    const RdOptions plain = {.size = {80, 20}, .loops = 2};
    const LevelRequest request = {
        .options = {.size = {80, 20}, .shapes = 1U << RD_SHAPE_RECT, .loops = 2},
        .has_layout = true,
        .has_connector = true,
        .has_loops = true};
    RdGenerator *one = rd_generator_new(NULL), *other = rd_generator_new(NULL);
    for (uint64_t seed = 0; seed < 260; seed++) {
        const LevelId id = requested_level(&request, seed, 1 + (int32_t)(seed % LAST_DEPTH));
        const RdOptions options = requested_options(&request, seed, id);
        CHECK(memcmp(rd_generate(one, &options, seed, id.depth, NULL, NULL)->tiles,
                     rd_generate(other, &plain, seed, id.depth, NULL, NULL)->tiles,
                     (size_t)size_area(plain.size)) == 0);
    }
    rd_generator_free(one);
    rd_generator_free(other);
}

TEST(cells_are_tall_unless_they_are_said_to_be_square) {
    CHECK_TEXT(RUN("map", "1", "--cells", "tall").out, RUN("map", "1").out);
    CHECK(strcmp(RUN("map", "1", "--cells", "square").out, RUN("map", "1").out) != 0);
    CHECK_REFUSED(RUN("map", "--cells", "wide"), STATUS_USAGE, "tall or square");
    CHECK_REFUSED(RUN("map", "--layout", "cave", "--shapes", "hex"), STATUS_USAGE, "only caves");
}
