/* `raydelve scout`, checked against what `raydelve map` prints. */
#include "game/things.h"
#include "scout/descent.h"
#include "support/program.h"
#include "support/pty.h"
#include "test.h"

#include <signal.h>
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
static const char *level_json(int32_t seed, int32_t depth, int32_t side) {
    static const char *levels[DEPTHS + 1][2];
    const char digit[] = {(char)('0' + depth), '\0'};
    side = depth > 1 ? side : 0;
    if (!levels[depth][side])
        levels[depth][side] = RUN("map", "0", "--count", "60", "--depth", digit, "--side",
                                  side ? "b" : "a", "--format", "json")
                                  .out;
    const char *line = levels[depth][side];
    while (seed--)
        line = strchr(line, '\n') + 1;
    return line;
}

/* One way down a seed. Bit d of `sides` is the side that it takes at depth d. */
typedef struct {
    int32_t seed, sides;
} Run;

static int32_t named(Run run, int32_t first, int32_t last, const char *part) {
    int32_t count = 0;
    for (int32_t depth = first; depth <= last; depth++)
        count += occurrences(level_json(run.seed, depth, run.sides >> depth & 1), part);
    return count;
}

static int32_t rooms(Run run, int32_t depth) {
    return named(run, depth, depth, "\"shape\"");
}

static int32_t loops(Run run, int32_t depth) {
    return named(run, depth, depth, "\"path\"") - rooms(run, depth) + 1;
}

static bool has_early_awl(Run run) {
    return named(run, 1, 3, "\"awl\"") > 0;
}

static bool lacks_early_awl(Run run) {
    return !has_early_awl(run);
}

static bool has_two_sluices_at_2_to_5(Run run) {
    return named(run, 2, 5, "\"sluice\"") >= 2;
}

static bool has_ten_rooms_by_2(Run run) {
    return rooms(run, 1) >= 10 || rooms(run, 2) >= 10;
}

static bool has_loops_and_no_awl(Run run) {
    return loops(run, 4) >= 3 && lacks_early_awl(run);
}

static bool has_awl_and_keeps_to_the_cellars(Run run) {
    return has_early_awl(run) && named(run, 1, 3, "\"Toadstool Beds\"") == 0;
}

static bool has_ice_at_4b_and_no_laundry_at_5(Run run) {
    return (run.sides >> 4 & 1) && named(run, 4, 5, "\"theme\":\"Ice House\"") == 2;
}

static bool has_awl_through_2b_with_beds(Run run) {
    return (run.sides >> 2 & 1) && named(run, 2, 2, "\"Toadstool Beds\"") > 0 && has_early_awl(run);
}

/* Tries every path. */
static bool some_run(int32_t seed, bool (*wanted)(Run run)) {
    for (int32_t sides = 0; sides < 2 << DEPTHS; sides += 4)
        if (wanted((Run){seed, sides}))
            return true;
    return false;
}

static void check_finds(Ran ran, bool (*wanted)(Run run)) {
    CHECK_INT(ran.status, 0);
    const char *line = ran.out;
    int32_t found = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        const bool listed = *line && strtol(line, NULL, 10) == seed;
        CHECK_THAT(listed == some_run(seed, wanted), "seed %d in\n%s", seed, ran.out);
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
    check_finds(FIND("2 sluices at 2-5"), has_two_sluices_at_2_to_5);
    check_finds(FIND("10 rooms by 2"), has_ten_rooms_by_2);
    check_finds(FIND("0 awl by 3", "--find", "3 loops at 4"), has_loops_and_no_awl);
}

TEST(a_warden_is_found_at_the_end_of_an_act_and_nowhere_else) {
    CHECK_HAS(FIND("warden at 3b").out, "  warden at 3b\n");
    CHECK_TEXT(FIND("warden at 4-5").out, "");
}

TEST(one_path_must_meet_all_the_conditions) {
    check_finds(FIND("awl by 3", "--find", "no toadstool-beds by 3"),
                has_awl_and_keeps_to_the_cellars);
    check_finds(FIND("theme ice at 4B", "--find", "no laundry at 5"),
                has_ice_at_4b_and_no_laundry_at_5);
    check_finds(FIND("toadstools at 2b", "--find", "awl by 3"), has_awl_through_2b_with_beds);
    CHECK_TEXT(FIND("ice house at 4", "--find", "drowned laundry at 4").out, "");
    CHECK_HAS(FIND("ice house at 4a", "--find", "drowned laundry at 4b").out,
              "  Ice House at 4a; Drowned Laundry at 4b\n");
}

typedef struct {
    Run run;
    int32_t depth, count;
    char kind[32], name[64], side;
} Row;

static Row read_row(const char *line) {
    Row row = {0};
    char numbers[3][32];
    CHECK_INT(sscanf(line, "%31[^,],%31[^,],%31[^,],%63[^,],%31[^,],%c", numbers[0], numbers[1],
                     row.kind, row.name, numbers[2], &row.side),
              6);
    row.depth = (int32_t)strtol(numbers[1], NULL, 10);
    row.run = (Run){(int32_t)strtol(numbers[0], NULL, 10), row.side == 'b' ? 1 << row.depth : 0};
    row.count = (int32_t)strtol(numbers[2], NULL, 10);
    return row;
}

#define EACH_ROW(line, csv)                                                                        \
    for (const char *(line) = strchr(csv, '\n') + 1; *(line); (line) = strchr(line, '\n') + 1)

static bool is_among(const char *word, const char *words) {
    char spaced[64];
    snprintf(spaced, sizeof spaced, " %s ", word);
    return strstr(words, spaced) != NULL;
}

/* How many the map's JSON has of what begins so, with a stack counted whole. */
static int32_t things_in_map(Row row, const char *part) {
    const char *line = level_json(row.run.seed, row.depth, row.side == 'b');
    const char *end = strchr(line, '\n');
    int32_t count = 0;
    for (line = strstr(line, "\"things\":"); (line = strstr(line, part)) != NULL && line < end;
         line++) {
        const char *stack = strstr(line, "\"count\":");
        count += stack && stack < strchr(line, '}')
                     ? (int32_t)strtol(stack + strlen("\"count\":"), NULL, 10)
                     : 1;
    }
    return count;
}

TEST(scout_lists_all_that_the_map_holds) {
    const char *csv = RUN("scout", "0", "--count", "10", "--depth", "5", "--format", "csv").out;
    CHECK(strstr(csv, "seed,depth,kind,name,count,side\n") == csv);
    int32_t unlisted = 0, levels = 0;
    EACH_ROW(line, csv) {
        const Row row = read_row(line);
        char part[LIST_SIZE];
        if (is_among(row.kind, " level ")) {
            CHECK_INT(row.count, (row.name[0] == 'l' ? loops : rooms)(row.run, row.depth));
        } else if (is_among(row.kind, " theme ")) {
            snprintf(part, sizeof part, "\"theme\":\"%s\"", row.name);
            CHECK_INT(named(row.run, row.depth, row.depth, part), 1);
            unlisted += things_in_map(row, "\"kind\"");
            levels++;
        } else if (!is_among(row.kind, " condition offer prize prefab trait elite ")) {
            snprintf(part, sizeof part, "\"kind\":\"%s\",\"name\":\"%s\"", row.kind, row.name);
            CHECK_INT(row.count, things_in_map(row, part));
            unlisted -= row.count;
        }
    }
    CHECK_INT(unlisted, 0);
    CHECK_INT(levels, 10 * (2 * DEPTHS - 1));
}

/* The word that a --find needs before a row's name, or NULL if the name is not the game's own. */
static const char *word_for(Row row) {
    return is_among(row.kind, " lock ")     ? NULL
           : is_among(row.kind, " prize ")  ? "prize"
           : is_among(row.kind, " prefab ") ? "room"
                                            : "";
}

TEST(whatever_is_listed_is_found_on_its_level) {
    const char *csv = RUN("scout", "0", "--count", "30", "--format", "csv").out;
    CountCache *cache = count_cache_new();
    EACH_ROW(line, csv) {
        const Row row = read_row(line);
        if (!word_for(row) ||
            (row.run.seed > 0 && !is_among(row.kind, " condition offer prize prefab trait elite ")))
            continue;
        char text[LIST_SIZE];
        snprintf(text, sizeof text, "%d %s %s at %d%c", row.count, word_for(row), row.name,
                 row.depth, row.side);
        Condition condition;
        Failure failure;
        CHECK_THAT(condition_parse(text, LAST_DEPTH, &condition, &failure), "%s", failure.text);
        count_cache_begin(cache, (uint64_t)row.run.seed);
        const bool only_dealt =
            condition.subject.type == SUBJECT_RELIC && is_among(row.kind, " item ");
        CHECK_THAT(only_dealt || descent_may_meet(&condition, cache), "seed %d: %s", row.run.seed,
                   text);
    }
    count_cache_free(cache);
}

TEST(a_theme_condition_prize_or_relic_is_found_without_making_a_level) {
    static const char *const texts[] = {"9 ice house", "condition no loops", "prize awl",
                                        "lodestone"};
    CountCache *cache = count_cache_new();
    count_cache_begin(cache, 1);
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        Condition condition;
        CHECK(condition_parse(texts[i], LAST_DEPTH, &condition, &(Failure){0}));
        (void)(descent_may_meet(&condition, cache) &&
               descent_find(&condition, 1, cache, &(Descent){0}));
    }
    for (int32_t depth = 1; depth <= LAST_DEPTH; depth++)
        for (int32_t side = 0; side < sides_at(depth); side++)
            CHECK(!(count_cache_get(cache, depth, side, PART_ID)->parts & PART_LAYOUT));
    count_cache_free(cache);
}

TEST(a_relic_that_is_listed_on_offer_is_offered_whatever_else_is_owned) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        const RelicOffer listed = relic_offer(seed, 7, &(Hero){0});
        const Hero hero = {.owned = {listed.relics[seed % 3]}, .owned_count = 1};
        const RelicOffer offered = relic_offer(seed, 7, &hero);
        for (int32_t i = 0, next = 0; i < listed.count; i++)
            CHECK(listed.relics[i] == hero.owned[0] || listed.relics[i] == offered.relics[next++]);
    }
}

TEST(every_room_can_be_asked_for_and_no_name_needs_an_escape) {
    for (int32_t i = 0; room_name(i); i++) {
        char text[LIST_SIZE];
        snprintf(text, sizeof text, "room %s at 3", room_name(i));
        Condition condition;
        CHECK(condition_parse(text, LAST_DEPTH, &condition, &(Failure){0}));
        CHECK_TEXT(condition.subject.name, room_name(i));
        CHECK(!strpbrk(room_name(i), ",\"\\"));
    }
    EACH_KIND(kind)
        CHECK(!kind_info(kind)->name || !strpbrk(kind_info(kind)->name, ",\"\\"));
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
               "5  no Plumbwright at 1, 2a\n6  no Plumbwright at 1, 2a\n");
    const Ran none = RUN("scout", "18446744073709551614", "--find", "99 loops");
    CHECK_TEXT(none.out, "");
    CHECK_HAS(none.err, "0 of the 2 seeds from 18446744073709551614 match");
}

TEST(a_bad_condition_is_refused) {
    CHECK_REFUSED(FIND("boathok"), 2, "did you mean boathook");
    CHECK_REFUSED(FIND("toadstol"), 2, "did you mean Toadstool Beds");
    CHECK_REFUSED(FIND("xyzzyxyzzy"), 2, "nothing is called 'xyzzyxyzzy'");
    CHECK_REFUSED(FIND("fire"), 2, "only in play");
    CHECK_REFUSED(FIND("awl at 1b"), 2, "depth 1 has only side a");
    CHECK_REFUSED(FIND("awl by 3b"), 2, "a side goes with one depth");
    CHECK_REFUSED(FIND("awl at 3c"), 2, "nothing is called");
    CHECK_REFUSED(FIND("prize crumbler"), 2, "only an item can be a prize");
    CHECK_REFUSED(FIND("theme dragon"), 2, "no theme is called 'dragon'");
    CHECK_REFUSED(FIND("condition awl"), 2, "not a level's condition");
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
    CHECK_INT(pty_finish(pty), 128 + SIGINT);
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
    CHECK_INT(pty_finish(pty), 128 + SIGINT);
    CHECK_TEXT(folder_read("found.csv"), "older");
    pty_free(pty);
}
