#include "support/program.h"
#include "support/pty.h"
#include "test.h"

#include <signal.h>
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

TEST(the_bot_plays_the_trade_and_rank_that_are_named) {
    const char *out = RECKLESS("3", "--trade", "thief", "--rank", "2").out;
    CHECK_HAS(out, "\"trade\":\"thief\",\"rank\":2,\"path\":\"a");
}

TEST(summing_up_by_trade_plays_every_trade_unless_one_is_named) {
    const char *out = RECKLESS("3", "--count", "2", "--by", "trade,theme").out;
    CHECK_HAS(out, "{\"by\":\"trade\",\"name\":\"mason\",\"runs\":2,");
    CHECK_HAS(out, "{\"by\":\"trade\",\"name\":\"lamplighter\",\"runs\":2,");
    CHECK_HAS(out, "Tithe Cellars\",\"runs\":8,");
    CHECK(!strstr(out, "\"seed\""));
    out = RECKLESS("3", "--by", "trade", "--trade", "thief").out;
    CHECK_HAS(out, "\"mason\",\"runs\":0,");
    CHECK_HAS(RUN("bot", "3", "--policy", "reckless", "--by", "rank").out, "of 6 runs");
    CHECK_REFUSED(RUN("bot", "--by", "colour"), 2, "use trade, rank, theme");
    CHECK_REFUSED(RUN("bot", "--by", "trade", "--watch"), 2, "--by");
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
    const char *result = RUN("bot", "42", "--policy", "reckless", "--trade=thief", "--rank=4").out;
    Pty *pty = PTY_RUN("bot", "42", "--policy", "reckless", "--trade=thief", "--rank=4", "--watch",
                       "--effects=off");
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
    CHECK_INT(pty_finish(pty), 128 + SIGINT);
    CHECK(pty_is_restored(pty));
    CHECK_HAS(pty_screen(pty), "Seed 42: stopped at depth 1");
    pty_free(pty);
}
