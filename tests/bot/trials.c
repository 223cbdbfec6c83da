#include "bot/trials/breakdown.h"
#include "bot/trials/summary.h"
#include "test.h"

#include <string.h>

#define RESULT(how, killer, at, turn, ...)                                                         \
    { .outcome = (how), .cause = (killer), .depth = (at), .turns = (turn), __VA_ARGS__ }

static const TrialResult RESULTS[] = {
    RESULT(OUTCOME_WON, KIND_NONE, 13, 3000, .start = {.trade = 2, .rank = 5},
           .path = "abbababababba", .kills = 90, .dungeon_kills = 30, .prizes = {1, 6, 1},
           .used = {[KIND_POULTICE] = true},
           .kinds = {[KIND_CORK_SOLES] = 0x3ff8,
                     [KIND_SLOW_GLASS] = 0x2000,
                     [KIND_AWL] = 0x3ffe,
                     [KIND_POULTICE] = 0x2,
                     [KIND_BRICKBAT] = 0x2}),
    RESULT(OUTCOME_DIED, KIND_TATTLE, 1, 40, .path = "a", .kinds = {[KIND_AWL] = 0x2}),
    RESULT(OUTCOME_DIED, KIND_SEEP, 3, 700, .path = "aab", .kinds = {[KIND_CORK_SOLES] = 0x8}),
    RESULT(OUTCOME_DIED, KIND_SEEP, 3, 800, .path = "aaa", .kinds = {[KIND_AWL] = 0x2}),
    RESULT(OUTCOME_STALLED, KIND_NONE, 2, 99, .path = "ab"),
};

TEST(a_result_is_one_line) {
    char text[1024] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    for (size_t i = 0; i < 2; i++)
        trial_result_print(out, TRIAL_TEXT, i, &RESULTS[i]);
    const size_t picked[] = {0, 1, 4};
    for (size_t i = 0; i < 3; i++)
        trial_result_print(out, TRIAL_JSON, UINT64_MAX, &RESULTS[picked[i]]);
    fclose(out);
    CHECK_HAS(text, "Seed 0: won at depth 13 after 3000 turns\nSeed 1: died at depth 1 after 40 "
                    "turns: tattle\n");
    CHECK_HAS(text,
              "{\"seed\":\"18446744073709551615\",\"won\":true,\"depth\":13,\"turns\":3000,"
              "\"cause\":\"\",\"trade\":\"thief\",\"rank\":5,\"path\":\"abbababababba\","
              "\"relics\":[\"cork soles\",\"slow glass\"],\"kills\":90,\"dungeon_kills\":30}\n");
    CHECK_HAS(text, "\"won\":false,\"depth\":1,\"turns\":40,\"cause\":\"tattle\",\"trade\":"
                    "\"mason\",\"rank\":0,\"path\":\"a\",\"relics\":[],\"kills\":0,");
    CHECK_HAS(text, "\"won\":false,\"depth\":2,\"turns\":99,\"cause\":\"stalled\",");
}

TEST(the_summary_adds_up_the_runs) {
    TrialSummary summary = {0};
    for (size_t i = 0; i < sizeof RESULTS / sizeof *RESULTS; i++)
        trial_summary_add(&summary, &RESULTS[i]);
    char text[2048] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    trial_summary_print(out, &summary, POLICY_CAREFUL);
    fclose(out);
    CHECK_HAS(
        text,
        "\n   2                         0   0.0%\n   3                         2  66.7% ####");
    CHECK(strstr(text, " 2  66.7%") < strstr(text, "tattle                     1  33.3%"));
    CHECK_HAS(text, "it took 75% of the prizes and the Seep 12%.\n");
    CHECK_HAS(text, "careful bot won 1 of 5 runs (20.0%), in 3000 turns on average.\nMedian depth "
                    "3; 1 stalled.\n");
}

TEST(a_thing_is_compared_with_the_runs_that_got_as_deep) {
    static Breakdown breakdown;
    for (size_t i = 0; i < sizeof RESULTS / sizeof *RESULTS; i++)
        breakdown_add(&breakdown, &RESULTS[i]);
    static char text[8192];
    FILE *out = fmemopen(text, sizeof text, "w");
    breakdown_print(out, TRIAL_TEXT, &breakdown, BY_RELIC);
    breakdown_print(out, TRIAL_JSON, &breakdown, BY_WEAPON);
    breakdown_print(out, TRIAL_TEXT, &breakdown, BY_CONSUMABLE);
    fclose(out);
    /* Three runs reached depth 3, and one of them won. One level in twelve was a last one. */
    CHECK_HAS(text, "cork soles                 2       1   50.0%   33.3%   +16.7    8.3%\n");
    CHECK_HAS(text, "slow glass                 1       1  100.0%  100.0%    +0.0");
    CHECK_HAS(text,
              "poultice                   1       1  100.0%   20.0%   +80.0    0.0%           1\n");
    CHECK_HAS(text,
              "brickbat                   1       1  100.0%   20.0%   +80.0    0.0%           0\n");
    CHECK_HAS(text, "lodestone                  0       0");
    CHECK_HAS(text, "{\"by\":\"weapon\",\"name\":\"awl\",\"runs\":3,\"wins\":1,\"peers\":20.0,"
                    "\"levels\":15,\"deaths\":1}\n");
}

TEST(a_run_that_gets_nowhere_is_reported_as_stalled) {
    Trial trial;
    trial_start(&trial, &(Seed){.value = 1}, POLICY_CAREFUL, (Start){0});
    int32_t commands = 0;
    for (; !trial_is_over(&trial); commands++)
        trial_apply(&trial, (Command){.type = COMMAND_DESCEND});
    CHECK_INT(commands, 20);
    CHECK_INT(trial_result(&trial).outcome, OUTCOME_STALLED);
    trial_free(&trial);
}
