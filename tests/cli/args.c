#include "cli/levels.h"
#include "game/things.h"
#include "test.h"

#include <time.h>

#define PARSE(...) parse((const char *const[]){"raydelve", __VA_ARGS__, NULL})

static Args parse(const char *const words[]) {
    int count = 0;
    while (words[count])
        count++;
    Args args;
    Failure failure;
    CHECK_THAT(args_parse(&args, count, (char **)words, &failure), "%s", failure.text);
    return args;
}

static RdOptions options_of(Args args) {
    Levels levels;
    CHECK(args_levels(&args, &levels, &(Failure){0}));
    levels_free(&levels);
    return requested_options(&levels.request, args.seed.value, level_at(args.depth));
}

TEST(a_seed_can_be_given_in_every_way_and_place) {
    const Args calls[] = {PARSE("map", "42", "--bare"), PARSE("--bare", "map", "042"),
                          PARSE("map", "-s", "0x2A"),   PARSE("-s42", "map"),
                          PARSE("map", "--seed=42"),    PARSE("map", "--", "42")};
    for (int32_t i = 0; i < COUNT_OF(calls); i++)
        CHECK(calls[i].subcommand == SUBCOMMAND_MAP && calls[i].seed.value == 42 &&
              !calls[i].seed_random);
    CHECK(PARSE("--seed", " Red  DRAGON").seed.value == PARSE("-s", "red dragon").seed.value);
    CHECK_INT(PARSE("--seed", "map").subcommand, SUBCOMMAND_PLAY);
    CHECK(PARSE("--new").seed_random);
    const uint64_t before = seed_daily(time(NULL)).value, daily = PARSE("--daily").seed.value;
    CHECK(daily == before || daily == seed_daily(time(NULL)).value);
}

TEST(values_land_in_the_call) {
    const RdOptions dungeon =
        PARSE("map", "--size", "100X40", "--rooms=7", "--room-size", "3x2-9\u00d75", "--layout",
              "BSP", "--shapes", "hex, rect", "--connect", "tree", "--loops", "4")
            .request.options;
    CHECK(dungeon.size.width == 100 && dungeon.size.height == 40 && dungeon.rooms == 7);
    CHECK(dungeon.room_min.width == 3 && dungeon.room_min.height == 2);
    CHECK(dungeon.room_max.width == 9 && dungeon.room_max.height == 5);
    CHECK(dungeon.layout == RD_LAYOUT_BSP && dungeon.connector == RD_CONNECT_TREE &&
          dungeon.loops == 4);
    CHECK_INT(dungeon.shapes, 1 << RD_SHAPE_HEX | 1 << RD_SHAPE_RECT);
    const Args scout =
        PARSE("scout", "--find", "a", "--find", "b", "--limit", "3", "--threads", "2");
    CHECK(scout.find_count == 2 && scout.limit == 3 && scout.threads == 2);
    CHECK_INT(PARSE("bot", "--policy", "reckless").policy, POLICY_RECKLESS);
    CHECK_TEXT(PARSE("replay", "map").file, "map");
}

TEST(display_options_and_their_aliases_reach_the_settings) {
    const Args args = PARSE("--ascii", "--color", "basic", "--no-mouse", "--effects=off", "42");
    Settings settings;
    CHECK(settings_load(&settings, &args.display, &(Failure){0}));
    CHECK(settings.ascii && settings.colour == COLOUR_BASIC && !settings.mouse &&
          !settings.effects);
}

TEST(a_generator_option_implies_wandering_only_in_play) {
    CHECK(PARSE("42", "--wander").wander && PARSE("--depth", "2").wander && PARSE("--bare").wander);
    CHECK(!PARSE("42", "--ascii").wander && !PARSE("map", "--depth", "2").wander);
}

TEST(the_extension_decides_the_format_unless_it_is_given) {
    CHECK_INT(PARSE("map", "-o", "a.b/level.SVG").format, FORMAT_SVG);
    CHECK_INT(PARSE("map", "-o", "a.svg/level").format, FORMAT_TEXT);
    CHECK_INT(PARSE("map", "-o", "level.txt").format, FORMAT_TEXT);
    CHECK_INT(PARSE("map", "-o", "level.gv").format, FORMAT_DOT);
    CHECK_INT(PARSE("map", "-o", "level.svg", "--format", "json").format, FORMAT_JSON);
    CHECK_INT(PARSE("replay", "-o", "run").format, FORMAT_CAST);
}

TEST(the_themes_other_choices_give_way_to_an_option) {
    CHECK_INT(options_of(PARSE("map", "--connect", "tree")).layout, RD_LAYOUT_BSP);
    CHECK_INT(options_of(PARSE("map", "--depth", "7")).connector, RD_CONNECT_TREE);
    CHECK_INT(options_of(PARSE("map", "--depth", "7", "--layout", "scatter")).connector,
              RD_CONNECT_NEAREST);
    CHECK_INT(options_of(PARSE("map", "--depth", "7", "--connect", "random")).layout,
              RD_LAYOUT_BSP);
    CHECK_INT(options_of(PARSE("map", "--loops", "0", "--size", "160x40")).loops, 0);
    CHECK_INT(options_of(PARSE("map", "--size", "160x40")).loops,
              4 * theme_options(level_at(1).theme).loops);
    CHECK_INT(options_of(PARSE("map", "--size", "40x10")).loops,
              theme_options(level_at(1).theme).loops);
}
