#include "bot/trials/summary.h"
#include "test.h"

#include <string.h>

static const TrialResult RESULTS[] = {
    {OUTCOME_WON, KIND_NONE, 13, 3000},  {OUTCOME_DIED, KIND_TATTLE, 1, 40},
    {OUTCOME_DIED, KIND_SEEP, 3, 700},   {OUTCOME_DIED, KIND_SEEP, 3, 800},
    {OUTCOME_STALLED, KIND_NONE, 2, 99},
};

TEST(a_result_is_one_line) {
    char text[512] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    for (size_t i = 0; i < 2; i++)
        trial_result_print(out, TRIAL_TEXT, i, RESULTS[i]);
    const size_t picked[] = {0, 1, 4};
    for (size_t i = 0; i < 3; i++)
        trial_result_print(out, TRIAL_JSON, UINT64_MAX, RESULTS[picked[i]]);
    fclose(out);
    CHECK_HAS(text, "Seed 0: won at depth 13 after 3000 turns\nSeed 1: died at depth 1 after 40 "
                    "turns: tattle\n");
    CHECK_HAS(text, "{\"seed\":\"18446744073709551615\",\"won\":true,\"depth\":13,\"turns\":3000,"
                    "\"cause\":\"\"}\n");
    CHECK_HAS(text, "\"won\":false,\"depth\":1,\"turns\":40,\"cause\":\"tattle\"}\n");
    CHECK_HAS(text, "\"won\":false,\"depth\":2,\"turns\":99,\"cause\":\"stalled\"}\n");
}

TEST(the_summary_adds_up_the_runs) {
    TrialSummary summary = {0};
    for (size_t i = 0; i < sizeof RESULTS / sizeof *RESULTS; i++)
        trial_summary_add(&summary, RESULTS[i]);
    char text[2048] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    trial_summary_print(out, &summary, POLICY_CAREFUL);
    fclose(out);
    CHECK_HAS(text, "\n   2                     0   0.0%\n   3                     2  66.7% ####");
    CHECK(strstr(text, " 2  66.7%") < strstr(text, "tattle                 1  33.3%"));
    CHECK_HAS(text, "careful bot won 1 of 5 runs (20.0%), in 3000 turns on average.\nMedian depth "
                    "3; 1 stalled.\n");
}

TEST(a_run_that_gets_nowhere_is_reported_as_stalled) {
    Trial trial;
    trial_start(&trial, &(Seed){.value = 1}, POLICY_CAREFUL);
    int32_t commands = 0;
    for (; !trial_is_over(&trial); commands++)
        trial_apply(&trial, (Command){.type = COMMAND_DESCEND});
    CHECK_INT(commands, 20);
    CHECK_INT(trial_result(&trial).outcome, OUTCOME_STALLED);
    trial_free(&trial);
}
