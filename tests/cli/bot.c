#include "cli/bot_summary.h"
#include "support/program.h"
#include "support/pty.h"
#include "test.h"

#include <string.h>

TEST(bot_runs_are_the_same_alone_and_on_any_number_of_threads) {
#define RECKLESS(...) RUN("bot", "--policy", "reckless", "--format", "json", __VA_ARGS__)
    const Ran one = RECKLESS("3", "--count", "6", "--threads", "1");
    CHECK_INT(one.status, 0);
    CHECK_TEXT(RECKLESS("3", "--count", "6", "--threads", "4").out, one.out);
    const Ran last = RECKLESS("8");
    CHECK_HAS(last.out, "{\"seed\":\"8\",\"won\":");
    CHECK_TEXT(one.out + strlen(one.out) - strlen(last.out), last.out);
}

static const Result RESULTS[] = {
    {OUTCOME_WON, KIND_NONE, 13, 3000},  {OUTCOME_DIED, KIND_TATTLE, 1, 40},
    {OUTCOME_DIED, KIND_SEEP, 3, 700},   {OUTCOME_DIED, KIND_SEEP, 3, 800},
    {OUTCOME_STALLED, KIND_NONE, 2, 99},
};

TEST(a_result_is_one_line) {
    char text[512] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    for (size_t i = 0; i < 2; i++)
        result_print(out, FORMAT_TEXT, i, RESULTS[i]);
    const size_t picked[] = {0, 1, 4};
    for (size_t i = 0; i < 3; i++)
        result_print(out, FORMAT_JSON, UINT64_MAX, RESULTS[picked[i]]);
    fclose(out);
    CHECK_HAS(text, "Seed 0: won at depth 13 after 3000 turns\nSeed 1: died at depth 1 after 40 "
                    "turns: tattle\n");
    CHECK_HAS(text, "{\"seed\":\"18446744073709551615\",\"won\":true,\"depth\":13,\"turns\":3000,"
                    "\"cause\":\"\"}\n");
    CHECK_HAS(text, "\"won\":false,\"depth\":1,\"turns\":40,\"cause\":\"tattle\"}\n");
    CHECK_HAS(text, "\"won\":false,\"depth\":2,\"turns\":99,\"cause\":\"stalled\"}\n");
}

TEST(the_summary_adds_up_the_runs) {
    Summary summary = {0};
    for (size_t i = 0; i < sizeof RESULTS / sizeof *RESULTS; i++)
        summary_add(&summary, RESULTS[i]);
    char text[2048] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    summary_print(out, &summary, POLICY_CAREFUL);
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

TEST(a_watched_run_can_be_paused_stepped_and_left) {
    Pty *pty = PTY_RUN("bot", "42", "--watch");
    pty_expect(pty, "Space pause");
    pty_type(pty, " +");
    pty_expect(pty, "speed 5");
    pty_type(pty, "n");
    pty_expect(pty, "Seed 43");
    pty_type(pty, "..");
    pty_expect(pty, "Turn 2");
    pty_type(pty, "q");
    CHECK_INT(pty_finish(pty), 0);
    CHECK(pty_is_restored(pty));
    CHECK_HAS(pty_screen(pty), "Seed 43: stopped at depth 1 after 2 turns");
    pty_free(pty);
}

TEST(a_watched_run_plays_itself_to_the_end) {
    const char *result = RUN("bot", "42", "--policy", "reckless").out;
    Pty *pty = PTY_RUN("bot", "42", "--policy", "reckless", "--watch", "--effects=off");
    pty_expect(pty, "Space pause");
    pty_type(pty, "++++++");
    pty_expect(pty, "The reckless bot died.");
    pty_type(pty, ".q");
    CHECK_INT(pty_finish(pty), 0);
    CHECK_HAS(pty_screen(pty), result);
    pty_free(pty);
}

TEST(a_signal_ends_a_watched_run_with_its_result) {
    Pty *pty = PTY_RUN("bot", "42", "--watch");
    pty_expect(pty, "Space pause");
    pty_type(pty, "\003");
    CHECK_INT(pty_finish(pty), 0);
    CHECK(pty_is_restored(pty));
    CHECK_HAS(pty_screen(pty), "Seed 42: stopped at depth 1");
    pty_free(pty);
}
