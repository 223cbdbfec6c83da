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
