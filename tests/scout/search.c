/* `raydelve scout`, checked against what `raydelve map` prints. */
#include "support/program.h"
#include "support/pty.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = 60, DEPTHS = 5, LIST_SIZE = 512 };

static int32_t occurrences(const char *line, const char *part) {
    int32_t count = 0;
    const char *end = strchr(line, '\n');
    for (; (line = strstr(line, part)) != NULL && line < end; line++)
        count++;
    return count;
}

/* The line of JSON that `map` prints for a seed below SEEDS. */
static const char *level_json(int32_t seed, int32_t depth) {
    static const char *levels[DEPTHS + 1];
    const char digit[] = {(char)('0' + depth), '\0'};
    if (!levels[depth])
        levels[depth] = RUN("map", "0", "--count", "60", "--depth", digit, "--format", "json").out;
    const char *line = levels[depth];
    while (seed--)
        line = strchr(line, '\n') + 1;
    return line;
}

static int32_t named(int32_t seed, int32_t first, int32_t last, const char *part) {
    int32_t count = 0;
    for (int32_t depth = first; depth <= last; depth++)
        count += occurrences(level_json(seed, depth), part);
    return count;
}

static int32_t loops(int32_t seed, int32_t depth) {
    return named(seed, depth, depth, "\"path\"") - named(seed, depth, depth, "\"shape\"") + 1;
}

static bool has_early_awl(int32_t seed) {
    return named(seed, 1, 3, "\"awl\"") > 0;
}

static bool lacks_early_awl(int32_t seed) {
    return !has_early_awl(seed);
}

static bool has_two_jars_at_2_to_5(int32_t seed) {
    return named(seed, 2, 5, "\"ember jar\"") >= 2;
}

static bool has_nine_rooms_by_2(int32_t seed) {
    return named(seed, 1, 1, "\"shape\"") >= 9 || named(seed, 2, 2, "\"shape\"") >= 9;
}

static bool has_loops_and_no_awl(int32_t seed) {
    return loops(seed, 4) >= 4 && lacks_early_awl(seed);
}

static void check_finds(Ran ran, bool (*wanted)(int32_t seed)) {
    CHECK_INT(ran.status, 0);
    const char *line = ran.out;
    int32_t found = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        const bool listed = *line && strtol(line, NULL, 10) == seed;
        CHECK_THAT(listed == wanted(seed), "seed %d in\n%s", seed, ran.out);
        line = listed ? strchr(line, '\n') + 1 : line;
        found += listed;
    }
    CHECK_TEXT(line, "");
    CHECK_THAT(found > 0 && found < SEEDS, "the condition sorts out no seeds: %d match", found);
}

#define FIND(...) RUN("scout", "0", "--count", "60", "--find", __VA_ARGS__)

TEST(scout_finds_exactly_the_seeds_whose_maps_match) {
    check_finds(FIND("awl by 3"), has_early_awl);
    check_finds(FIND("  AWLS  by depth 3"), has_early_awl);
    check_finds(FIND("awl", "--depth", "3"), has_early_awl);
    check_finds(FIND("no awl by 3"), lacks_early_awl);
    check_finds(FIND("2 ember-jars at 2-5"), has_two_jars_at_2_to_5);
    check_finds(FIND("9 rooms by 2"), has_nine_rooms_by_2);
    check_finds(FIND("0 awl by 3", "--find", "4 loops at 4"), has_loops_and_no_awl);
}

TEST(scout_lists_all_that_the_map_holds) {
    const char *csv = RUN("scout", "0", "--count", "10", "--depth", "5", "--format", "csv").out;
    CHECK(strncmp(csv, "seed,depth,kind,name,count\n", strlen("seed,depth,kind,name,count\n")) ==
          0);
    int32_t things = 0;
    for (const char *row = strchr(csv, '\n') + 1; *row; row = strchr(row, '\n') + 1) {
        char fields[5][32], part[LIST_SIZE];
        CHECK_INT(sscanf(row, "%31[^,],%31[^,],%31[^,],%31[^,],%31s", fields[0], fields[1],
                         fields[2], fields[3], fields[4]),
                  5);
        const int32_t seed = (int32_t)strtol(fields[0], NULL, 10), depth = fields[1][0] - '0';
        const int32_t count = (int32_t)strtol(fields[4], NULL, 10);
        snprintf(part, sizeof part, "\"kind\":\"%s\",\"name\":\"%s\"", fields[2], fields[3]);
        if (strcmp(fields[2], "level") != 0) {
            CHECK_INT(count, named(seed, depth, depth, part));
            things += count;
        } else {
            CHECK_INT(count, fields[3][0] == 'l' ? loops(seed, depth)
                                                 : named(seed, depth, depth, "\"shape\""));
        }
    }
    for (int32_t seed = 0; seed < 10; seed++)
        things -= named(seed, 1, DEPTHS, "\"kind\"");
    CHECK_INT(things, 0);
}

TEST(scout_prints_the_same_on_any_number_of_threads) {
    const char *const formats[] = {"text", "csv", "json"};
    for (int32_t i = 0; i < 3; i++) {
        const Ran one = RUN("scout", "7", "--count", "150", "--depth", "2", "--format", formats[i],
                            "--threads", "1");
        const Ran many = RUN("scout", "7", "--count", "150", "--depth", "2", "--format", formats[i],
                             "--threads", "7");
        CHECK_HAS(one.out, "156");
        CHECK_TEXT(many.out, one.out);
        CHECK_TEXT(many.err, "");
    }
}

TEST(scout_text_fits_80_columns) {
    const char *text = RUN("scout", "1", "--count", "20").out;
    CHECK_HAS(text, "Seed 20\n  Depth 1, Tithe Cellars: ");
    for (; *text; text = strchr(text, '\n') + 1)
        CHECK(strcspn(text, "\n") < 80);
}

TEST(a_search_stops_at_its_limit_or_says_that_nothing_matched) {
    CHECK_TEXT(RUN("scout", "5", "--find", "no plumbwright by 2", "--limit", "2").out,
               "5  no Plumbwright\n6  no Plumbwright\n");
    const Ran none = RUN("scout", "18446744073709551614", "--find", "99 loops");
    CHECK_TEXT(none.out, "");
    CHECK_HAS(none.err, "0 of the 2 seeds from 18446744073709551614 match");
}

TEST(a_bad_condition_is_refused) {
    CHECK_REFUSED(FIND("boathok"), 2, "did you mean boathook");
    CHECK_REFUSED(FIND("xyzzyxyzzy"), 2, "nothing is called 'xyzzyxyzzy'");
    CHECK_REFUSED(FIND("lodestone"), 2, "only in play");
    CHECK_REFUSED(FIND("awl 3"), 2, "'by 3'");
    CHECK_REFUSED(FIND("awl by 14"), 2, "up to 13");
    CHECK_REFUSED(FIND("awl at 5-4"), 2, "out of range");
    CHECK_REFUSED(FIND("awl by 4", "--depth", "3"), 2, "up to 3");
    CHECK_REFUSED(FIND("3"), 2, "names nothing");
    CHECK_REFUSED(FIND(" "), 2, "names nothing");
}

TEST(a_search_shows_progress_and_stops_on_ctrl_c) {
    Pty *pty =
        PTY_RUN("scout", "0", "--find", "99 loops", "--count", "9999999999", "--threads", "1");
    pty_expect(pty, "of 9999999999 seeds (0%)");
    pty_type(pty, "\003");
    CHECK_INT(pty_finish(pty), 1);
    CHECK_HAS(pty_screen(pty), "to go on, start from seed");
    CHECK(!strstr(pty_screen(pty), "%"));
    pty_free(pty);
}

TEST(a_stopped_search_leaves_its_file_as_it_was) {
    folder_write("found.csv", "older");
    char path[LIST_SIZE + 16];
    snprintf(path, sizeof path, "%s/found.csv", test_folder());
    Pty *pty = PTY_RUN("scout", "0", "--find", "awl", "--count", "9999999999", "--threads", "1",
                       "-o", path);
    pty_expect(pty, "found");
    pty_type(pty, "\003");
    CHECK_INT(pty_finish(pty), 1);
    CHECK_TEXT(folder_read("found.csv"), "older");
    pty_free(pty);
}
