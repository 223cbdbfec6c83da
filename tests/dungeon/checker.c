/* The checker that the other tests rely on must itself reject each kind of broken level. */
#include "base/geom.h"
#include "base/memory.h"
#include "support/promises.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

/* The rows are of equal length, and '<' and '>' mark the start and the stairs. */
static const char *fault_in(const char *drawing) {
    static const char glyphs[] = " #.+,";
    const int32_t width = (int32_t)strcspn(drawing, "\n");
    RdLevel level = {.size = {width, (int32_t)strlen(drawing) / (width + 1)}};
    level.tiles = memory_new(size_area(level.size), 1);
    for (int32_t i = 0; i < size_area(level.size); i++) {
        const Point at = grid_point(level.size, i);
        const char glyph = drawing[i + at.y];
        level.start = glyph == '<' ? at : level.start;
        level.exit = glyph == '>' ? at : level.exit;
        level.tiles[i] =
            (uint8_t)(strchr("<>", glyph) ? RD_TILE_FLOOR : strchr(glyphs, glyph) - glyphs);
    }
    const char *fault = grid_fault(&level);
    free(level.tiles);
    return fault ? fault : "";
}

TEST(the_checker_accepts_corridors_bends_and_lone_doors) {
    CHECK_TEXT(fault_in("####  ######    \n"
                        "#<.+,,+.+..+,,  \n"
                        "#..#  #.#..# ,  \n"
                        "####  #######+##\n"
                        "            #.>#\n"
                        "            ####\n"),
               "");
}

TEST(the_checker_rejects_broken_rooms) {
    CHECK_HAS(fault_in("####  ####\n"
                       "#<.#  #.>#\n"
                       "####  ####\n"),
              "cannot be reached");
    CHECK_HAS(fault_in("### \n"
                       "#<>#\n"
                       "####\n"),
              "not sealed");
    CHECK_HAS(fault_in("###\n"
                       "<>#\n"
                       "###\n"),
              "border");
    CHECK_HAS(fault_in("### \n"
                       "#<##\n"
                       "##>#\n"
                       " ###\n"),
              "corner");
    CHECK_HAS(fault_in("#### #\n"
                       "#<># #\n"
                       "#### #\n"),
              "no floor beside it");
}

TEST(the_checker_rejects_broken_corridors) {
    CHECK_HAS(fault_in("####   ####\n"
                       "#<.+,,,+.>#\n"
                       "#### , ####\n"
                       "           \n"),
              "forks");
    CHECK_HAS(fault_in("####   \n"
                       "#<>+,, \n"
                       "####   \n"),
              "stops short");
    CHECK_HAS(fault_in("####  ####\n"
                       "#<.,,,+.>#\n"
                       "####  ####\n"),
              "not sealed");
    CHECK_HAS(fault_in("####  ####\n"
                       "#<.+,,+..#\n"
                       "#..#  #..#\n"
                       "#..+,,+.>#\n"
                       "####  ####\n"),
              "same rooms");
    CHECK_HAS(fault_in("####   \n"
                       "#<.+,, \n"
                       "#..# , \n"
                       "#.>+,, \n"
                       "####   \n"),
              "its own room");
    CHECK_HAS(fault_in("###  ###\n"
                       "#<+,,+.#\n"
                       "#+#  ###\n"
                       "#>#     \n"
                       "###     \n"),
              "corridors touch");
    CHECK_HAS(fault_in("#####\n"
                       "#<+.#\n"
                       "##.>#\n"
                       " ####\n"),
              "corner");
    CHECK_HAS(fault_in("#####\n"
                       "#<+.#\n"
                       "#..>#\n"
                       "#####\n"),
              "forks");
    CHECK_HAS(fault_in("      \n"
                       "##+,, \n"
                       "#<>#  \n"
                       "####  \n"),
              "flanks");
}

TEST(the_checker_rejects_stairs_near_the_start) {
    CHECK_HAS(fault_in("#######\n"
                       "#<+>+.#\n"
                       "#######\n"),
              "farthest");
    CHECK_HAS(fault_in("#######\n"
                       "#.+<+>#\n"
                       "#######\n"),
              "one end");
}

TEST(the_checker_notices_any_change_of_one_tile) {
    RdGenerator *generator = rd_generator_new(NULL);
    const RdOptions options = {.size = {40, 16}, .shapes = 7, .loops = 1};
    const RdLevel *level = rd_generate(generator, &options, 1, 1, NULL, NULL);
    CHECK(level && !level_fault(level, &options));
    for (int32_t i = 0; i < size_area(level->size); i++) {
        const uint8_t right = level->tiles[i];
        for (int32_t wrong = 0; wrong < RD_TILE_COUNT; wrong++) {
            level->tiles[i] = (uint8_t)wrong;
            CHECK_THAT(wrong == right || level_fault(level, &options), "cell %d as %d", i, wrong);
        }
        level->tiles[i] = right;
    }
    rd_generator_free(generator);
}

TEST(the_checker_rejects_a_level_that_ignores_its_options) {
    RdGenerator *generator = rd_generator_new(NULL);
    const RdOptions options = {.size = {80, 20}, .rooms = 8, .loops = 2};
    const RdLevel *level = rd_generate(generator, &options, 1, 1, NULL, NULL);
    CHECK(level);
    RdOptions others[] = {options, options, options, options};
    others[0].rooms = 9;
    others[1].loops = 1;
    others[2].shapes = 1U << RD_SHAPE_HEX;
    others[3].room_max = (Size){4, 2};
    for (int32_t i = 0; i < COUNT_OF(others); i++)
        CHECK(level_fault(level, &others[i]));
    rd_generator_free(generator);
}
