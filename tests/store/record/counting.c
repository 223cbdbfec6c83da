/* What the record makes of runs: bests, ranks, streaks and dailies. */
#include "records.h"

#include <stdio.h>
#include <time.h>

static Score win(Start start, int32_t turns) {
    Score score = made_up_score(1, LAST_DEPTH);
    score.start = start;
    score.phase = PHASE_WON;
    score.cause[0] = '\0';
    score.turns = turns;
    return score;
}

TEST(bests_are_kept_for_each_trade_and_rank) {
    add_score(made_up_score(1, 7));
    add_score(win((Start){.trade = 2}, 5000));
    add_score(win((Start){.trade = 2, .rank = 1}, 4000));
    add_score(made_up_score(1, 4));
    add_score(win((Start){.trade = 2}, 4500));
    const char *text = RUN("record").out;
    CHECK_HAS(text, "5 runs and 3 wins. The fastest took 4000 turns.\n"
                    "  mason: level 7, in 2 runs.\n"
                    "  thief: 2 wins, in 2 runs.\n"
                    "  thief, rank 1: 1 win, in 1 run.\n"
                    "You have earned rank 2 of 5. Wins in a row: 1 now, 2 at best.\n");
    CHECK_HAS(text, "You killed 10.");
    CHECK_HAS(text, "It killed you 2 times.");
    CHECK(!strstr(text, kind_info(KIND_TATTLE)->name));
}

TEST(an_earned_rank_outlasts_quitting_but_a_named_seed_or_rank_is_as_named) {
    add_score(win((Start){.rank = 1}, 5000));
    const char *out = RUN_WITH_INPUT("abandon\nyes\nnew\n", "--plain").out;
    CHECK_HAS(out, "You go on at rank 2");
    CHECK_HAS(strstr(out, "Saved."), " --rank 2\n");
    CHECK(!strstr(RUN("42", "--plain").out, "rank"));
    CHECK(!strstr(RUN_WITH_INPUT("abandon\nyes\n", "--plain", "--rank", "0").out, "--rank"));
    CHECK(!strstr(RUN("--plain", "--new").out, "--rank"));
    CHECK_INT(record_in_state(RECORD_SOUND)->totals.rank_earned, 2);
}

/* It works out the day's seed and start by itself. */
static Score daily(int32_t day, int32_t depth) {
    static const int32_t ranks_from_saturday[] = {1, 2, 0, 0, 0, 0, 0};
    const int32_t offset = day - SATURDAY;
    Score score = made_up_score(20270102 + (uint64_t)offset, depth);
    score.start = (Start){.trade = offset % TRADE_COUNT, .rank = ranks_from_saturday[offset % 7]};
    score.origin.started = (uint64_t)day * DAY_SECONDS + 60;
    return score;
}

TEST(only_a_first_attempt_on_its_day_counts_as_the_daily) {
    add_score(daily(SATURDAY, 3));
    add_score(daily(SATURDAY, 9));
    Score other_trade = daily(SATURDAY + 1, 5), early = daily(SATURDAY + 2, 5),
          late = daily(SATURDAY + 3, 5);
    other_trade.start.trade = 0;
    early.origin.started -= DAY_SECONDS;
    late.origin.started += DAY_SECONDS;
    add_score(other_trade);
    add_score(daily(SATURDAY + 1, 6));
    add_score(early);
    add_score(daily(SATURDAY + 2, 7));
    add_score(late);
    CHECK_HAS(RUN("record", "--format", "json").out,
              "\"dailies\":[{\"date\":\"2027-01-02\",\"depth\":3,\"won\":false,\"attempts\":2}]");
    const char *scores = RUN("scores", "--format", "json").out;
    CHECK_HAS(strstr(scores, "\"depth\":3,"), "\"daily\":true,\"attempt\":1}");
    CHECK(strstr(scores, "\"daily\"") == strstr(scores, "\"daily\":true,\"attempt\":2}"));
    CHECK_HAS(strstr(scores, "\"depth\":5,"), "\"daily\":false,\"attempt\":1}");
    CHECK_HAS(RUN("scores").out, " 20270102 daily, attempt 2\n");
}

TEST(a_streak_stands_until_a_whole_day_is_missed_in_whatever_order_runs_end) {
    static const int32_t days[] = {0, 2, 1, 4, 5};
    static const int32_t streaks[] = {1, 2, 3, 3, 1, 2, 2, 0};
    for (int32_t i = 0; i < COUNT_OF(days); i++)
        add_score(daily(SATURDAY + days[i], 2));
    CHECK(record_update(NULL));
    const Dailies *dailies = &record_in_state(RECORD_SOUND)->dailies;
    for (int32_t day = 0; day < COUNT_OF(streaks); day++)
        CHECK_INT(daily_streak(dailies, SATURDAY + day), streaks[day]);
    CHECK_INT(daily_best_streak(dailies), 3);
}

TEST(only_a_real_date_is_a_days_seed) {
    CHECK_INT(day_of_seed(20270102), SATURDAY);
    CHECK_INT(day_of_seed(20240229), 19782);
    static const uint64_t others[] = {0, 42, 20230229, 20271301, 20270100, 19691231, UINT64_MAX};
    for (int32_t i = 0; i < COUNT_OF(others); i++)
        CHECK_INT(day_of_seed(others[i]), NO_DAY);
}

TEST(the_daily_is_named_in_play_at_the_end_and_in_the_line_to_share) {
    const int32_t today = day_of((uint64_t)time(NULL));
    const char *first = RUN_WITH_INPUT("abandon\nyes\n", "--plain", "--daily").out;
    const char *second = RUN_WITH_INPUT("abandon\nyes\n", "--plain", "--daily").out;
    const char *json = RUN("record", "--format", "json").out;
    if (day_of((uint64_t)time(NULL)) != today)
        test_skip("The day changed meanwhile.");
    char line[128];
    snprintf(line, sizeof line, "\nDaily %s: Gave up on level 1. Way down: 1. Try it: raydelve 2",
             date_of(today).text);
    CHECK_HAS(first, "This first attempt counts.");
    CHECK_HAS(first, line);
    CHECK_HAS(second, "Attempt 2; only the first counts.");
    CHECK_HAS(second, ", attempt 2: Gave up");
    CHECK_HAS(json, "\"daily_streak\":1,");
    CHECK_HAS(RUN("--plain", "--daily", "--rank", "5").out, "not the daily");
}

TEST(plain_play_has_the_record_with_the_run_that_has_just_ended) {
    const char *out =
        RUN_WITH_INPUT("abandon\nyes\nrecord\nrecord feats\nrecord item\nrecord x\n", "--plain")
            .out;
    CHECK_HAS(out, "1 run. Your best is level 1 of 13.");
    CHECK_HAS(out, "Feats earned: 0 of 24.");
    CHECK_HAS(strstr(out, "Items met: "), "  trowel: ");
    CHECK_HAS(out, "After record, give runs, feats");
}
