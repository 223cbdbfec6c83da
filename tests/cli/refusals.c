#include "base/failure.h"
#include "base/memory.h"
#include "support/program.h"
#include "test.h"

typedef struct {
    const char *words[8];
    const char *message;
} Refusal;

static const Refusal WRONG_CALLS[] = {
    {{"dragon"}, "--seed \"dragon\""},
    {{"red", "dragon"}, "--seed \"red dragon\""},
    {{"map", "--seed", "red", "dragon"}, "--seed \"red dragon\""},
    {{"scout", "--find", "awl", "by", "1"}, "--find \"awl by 1\""},
    {{"scout", "1", "--find", "awl by", "1"}, "--find \"awl by 1\""},
    {{"scout", "awl", "by", "3"}, "use --find \"awl by 3\""},
    {{"new"}, "write it as --new"},
    {{"daily"}, "write it as --daily"},
    {{"version"}, "write it as --version"},
    {{"bot", "42", "watch"}, "write it as --watch"},
    {{"map", "42", "--size", "80", "24"}, "use --size 80x24"},
    {{"map", "42", "--size", "80x24", "7"}, "second seed"},
    {{"replay", "a", "--seed", "7"}, "each picks a run"},
    {{"mpa", "--count", "2"}, "did you mean map?"},
    {{"map", "dragon"}, "--seed \"dragon\""},
    {{"map", "18446744073709551616"}, "0 to 18446744073709551615"},
    {{"map", "-1"}, "cannot be negative"},
    {{"map", "4.2"}, "not a seed"},
    {{"map", "--seed", ""}, "not a seed"},
    {{"map", "1", "2"}, "second seed"},
    {{"map", "1", "--seed", "2"}, "--seed is given two values"},
    {{"scores", "42"}, "no use for '42'"},
    {{"replay", "a", "b"}, "no use for 'b'"},
    {{"map", "--szie=20x20"}, "'--szie'; did you mean --size?"},
    {{"map", "--lay", "bsp"}, "did you mean --layout?"},
    {{"map", "-size", "20x20"}, "did you mean --size?"},
    {{"map", "-z"}, "unknown option '-z'"},
    {{"map", "--\033[2J\n"}, "unknown option '--?[2J?'"},
    {{"map", "--size"}, "--size needs a value"},
    {{"map", "-o", "--bare"}, "--output needs a value"},
    {{"map", "-o", ""}, "--output is empty"},
    {{"map", "--bare=yes"}, "--bare takes no value"},
    {{"map", "--watch"}, "use it with raydelve bot"},
    {{"42", "--count", "2"}, "use it with raydelve map, scout or bot"},
    {{"map", "--size", "15x8"}, "from 16x8 to 4096x4096"},
    {{"map", "--size", "80x4097"}, "from 16x8 to 4096x4096"},
    {{"map", "--size", "80x20x3"}, "use WxH"},
    {{"map", "--size", "4294967376x20"}, "use WxH"},
    {{"map", "--size", "20x20", "--size", "30x30"}, "two values"},
    {{"map", "--depth", "14"}, "from 1 to 13"},
    {{"map", "--depth", "1e1"}, "from 1 to 13"},
    {{"map", "--rooms", "0"}, "from 1 to"},
    {{"map", "--loops", "-1"}, "from 0 to"},
    {{"map", "--count", "0"}, "from 1 to"},
    {{"map", "--room-size", "9x3-4x5"}, "use 4x3-9x5"},
    {{"map", "--room-size", "3x3-"}, "use WxH-WxH"},
    {{"map", "--layout", "plan"}, "use scatter, merge, bsp or cave"},
    {{"map", "--shapes", "rect,,hex"}, "use rect, circle, hex, ring, cross, apse or cave"},
    {{"map", "1", "--shapes=cross", "--room-size=3x2"},
     "every shape but rect and cave needs a floor of at least 4x3"},
    {{"map", "--format", "csv"}, "use text, json, svg, dot, tmx or stats"},
    {{"map", "-o", "level.png"}, "cannot write '.png' files"},
    {{"map", "--count", "2", "-o", "levels.svg"}, "holds one level"},
    {{"map", "18446744073709551614", "--count", "3"}, "use at most 2"},
    {{"map", "--connect", "tree", "--layout", "merge"}, "drop --layout"},
    {{"map", "--from", "plan", "--rooms", "3"}, "a plan has its own rooms"},
    {{"map", "--from", "plan", "--connect", "tree"}, "drop --from"},
    {{"42", "--new"}, "--new cannot go with a seed"},
    {{"--daily", "--new"}, "drop one"},
    {{"bot", "--watch", "--count", "2"}, "shows one run"},
    {{"--colour", "purple"}, "basic"},
    {{"explain", "1", "--size", "501x500"}, "up to 250000 cells"},
};

TEST(a_wrong_call_gets_one_line_with_its_remedy) {
    for (int32_t i = 0; i < COUNT_OF(WRONG_CALLS); i++)
        CHECK_REFUSED(program_run("", WRONG_CALLS[i].words), STATUS_USAGE, WRONG_CALLS[i].message);
    CHECK_TEXT(program_shell("ls").out, "");
}

TEST(a_plan_that_cannot_be_read_is_named) {
    CHECK_REFUSED(RUN("map", "--from", "absent.txt"), STATUS_FAILED, "absent.txt: No such file");
    CHECK_REFUSED(RUN("explain", "--from", "."), STATUS_FAILED, "Is a directory");
    CHECK_REFUSED(RUN_WITH_INPUT("..\n.Q\n", "map", "--from", "-"), STATUS_FAILED, "line 2");
}
