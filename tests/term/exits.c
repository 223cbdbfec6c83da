/* Every way out gives the terminal back. */
#include "base/memory.h"
#include "hall.h"
#include "test.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

static Pty *start_run(void) {
    Pty *pty = PTY_RUN("42");
    hall_turn(pty);
    CHECK(!pty_is_restored(pty));
    return pty;
}

static void check_exit(Pty *pty, int status) {
    CHECK_INT(pty_finish(pty), status);
    CHECK(pty_is_restored(pty));
    if (status == 0)
        CHECK_HAS(pty_screen(pty), ": raydelve 42\n");
    pty_free(pty);
}

TEST(quitting_and_ctrl_c_restore_the_terminal_and_give_the_seed) {
    static const char *const keys[] = {"q", "\003", "xq", "Qyq"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        Pty *pty = start_run();
        pty_type(pty, keys[i]);
        check_exit(pty, 0);
    }
}

TEST(signals_and_crashes_restore_the_terminal) {
    static const int signals[] = {SIGTERM, SIGABRT, SIGILL, SIGQUIT};
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        Pty *pty = start_run();
        kill(pty_process(pty), signals[i]);
        check_exit(pty, signals[i] == SIGTERM ? 0 : 128 + signals[i]);
    }
}

TEST(a_hang_up_ends_the_game_with_its_run_kept) {
    /* Under nohup, only the terminal itself tells of it. */
    static const char *const scripts[] = {"exec \"$0\" 42", "trap '' HUP; exec \"$0\" 42"};
    for (int32_t i = 0; i < COUNT_OF(scripts); i++) {
        Pty *pty =
            pty_start((PtyCall){PTY_WORDS("-c", scripts[i], test_program()), .program = "sh"});
        CHECK_INT(hall_turn(pty), i);
        pty_type(pty, ".");
        CHECK_INT(hall_turn(pty), i + 1);
        pty_hang_up(pty);
        CHECK_INT(pty_finish(pty), 0);
        pty_free(pty);
    }
}

TEST(ctrl_z_gives_the_terminal_back_until_fg) {
    Pty *pty = pty_start((PtyCall){
        PTY_WORDS("-mc", "\"$0\" 42 --wander; echo paused; read reply; fg", test_program()),
        .program = "sh"});
    pty_expect(pty, "Turn 0");
    pty_type(pty, "\032");
    pty_expect(pty, "paused");
    CHECK(pty_is_restored(pty));
    const size_t paused = strlen(pty_output(pty));
    pty_resize(pty, (Size){39, 12});
    pty_type(pty, "\n");
    pty_expect(pty, "too small");
    pty_resize(pty, (Size){80, 24});
    pty_expect(pty, "Turn 0");
    pty_type(pty, "\033OE");
    pty_expect(pty, "Turn 1");
    static const char *const modes[] = {"?1h", "?25l", "1000h", "?1049h", "?2004h"};
    for (int32_t i = 0; i < COUNT_OF(modes); i++)
        CHECK_HAS(pty_output(pty) + paused, modes[i]);
    pty_type(pty, "q");
    CHECK_INT(pty_finish(pty), 0);
    CHECK(pty_is_restored(pty));
    pty_free(pty);
}

TEST(a_suspended_game_can_be_killed) {
    const char *script = "\"$0\" 42; kill %1; bg; wait %1";
    Pty *pty = pty_start((PtyCall){PTY_WORDS("-mc", script, test_program()), .program = "sh"});
    pty_expect(pty, "Turn 0");
    pty_type(pty, "\032");
    pty_expect(pty, "Saved.");
    pty_finish(pty);
    CHECK(pty_is_restored(pty));
    pty_free(pty);
}

TEST(plain_play_suits_a_dumb_terminal_and_ends_on_ctrl_c) {
    Pty *pty =
        pty_start((PtyCall){PTY_WORDS("42", "--plain"), .environment = PTY_WORDS("TERM=dumb")});
    pty_expect(pty, "\n>\n");
    pty_type(pty, "wait\n");
    pty_expect(pty, "You wait.");
    pty_settle(pty);
    pty_type(pty, "\003");
    pty_finish(pty);
    CHECK(!strchr(pty_output(pty), '\033'));
    check_exit(pty, 0);
}

/* A program that never wakes uses no CPU. One that is asleep with a timeout would show it here. */
TEST(an_idle_game_sleeps_with_no_timer) {
    Pty *pty = start_run();
    char path[64], timeout[32] = "";
    snprintf(path, sizeof path, "/proc/%d/syscall", (int)pty_process(pty));
    FILE *call = fopen(path, "r");
    /* The number of pselect, and then its arguments, of which the timeout is the fifth. */
    if (!call || fscanf(call, "%*s %*s %*s %*s %*s %31s", timeout) != 1)
        test_skip("This system does not show what a program waits for.");
    fclose(call);
    CHECK_TEXT(timeout, "0x0");
    pty_free(pty);
}
