/* Every way out gives the terminal back. */
#include "base/memory.h"
#include "hall.h"
#include "support/program.h"
#include "test.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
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
    if (status == 0 || status == 128 + SIGINT)
        CHECK_HAS(pty_screen(pty), ": raydelve 42\n");
    pty_free(pty);
}

TEST(quitting_and_ctrl_c_restore_the_terminal_and_give_the_seed) {
    static const char *const keys[] = {"q", "\003", "xq", "Qyq"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        Pty *pty = start_run();
        pty_type(pty, keys[i]);
        check_exit(pty, keys[i][0] == '\003' ? 128 + SIGINT : 0);
    }
}

TEST(signals_and_crashes_restore_the_terminal) {
    static const int signals[] = {SIGTERM, SIGABRT, SIGILL, SIGTRAP, SIGQUIT};
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        Pty *pty = start_run();
        kill(pty_process(pty), signals[i]);
        check_exit(pty, signals[i] == SIGTERM ? 0 : 128 + signals[i]);
    }
}

/* In play, only that thread calls fsync. */
TEST(a_crash_on_the_sync_thread_restores_the_terminal) {
    if (program_shell("strace -o trace true").status != 0)
        test_skip("Injecting faults needs strace, and leave to use it.");
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    Pty *pty = pty_start((PtyCall){
        PTY_WORDS("-f", "-o", "/dev/null", "-e", "inject=fsync:signal=SEGV", test_program(), "42"),
        PTY_WORDS("ASAN_OPTIONS=handle_segv=0"), .program = "strace"});
    CHECK_INT(pty_finish(pty), 128 + SIGSEGV);
    CHECK_HAS(pty_output(pty), "Turn");
    CHECK(pty_is_restored(pty));
    pty_free(pty);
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

TEST(a_game_sent_to_the_background_can_be_killed) {
    const char *script = "\"$0\" 42; bg; wait %1; kill %1; bg; wait %1; read reply";
    Pty *pty = pty_start((PtyCall){PTY_WORDS("-mc", script, test_program()), .program = "sh"});
    pty_expect(pty, "Turn 0");
    pty_type(pty, "\032");
    pty_expect(pty, "Saved.");
    CHECK(pty_is_restored(pty));
    pty_free(pty);
}

/* Ctrl-Z stops both, in either order. Here the wrapper is first, so the shell has the terminal. */
TEST(ctrl_z_and_fg_work_under_a_wrapper) {
    folder_write("game", "echo $PPID $$ > ~/pids; exec \"$1\" 42\n");
    folder_write("wrapper", "sh ~/game \"$1\"; echo finished\n");
    const char *script = "sh ~/wrapper \"$0\"; printf '\\r\\npaused'; read reply; fg";
    Pty *pty = pty_start((PtyCall){PTY_WORDS("-mc", script, test_program()), .program = "sh"});
    pty_expect(pty, "Turn 0");
    char *rest = NULL;
    kill((pid_t)strtol(program_shell("cat pids").out, &rest, 10), SIGTSTP);
    pty_expect(pty, "paused");
    kill((pid_t)strtol(rest, NULL, 10), SIGTSTP);
    pty_expect_restored(pty);
    pty_type(pty, "\n");
    pty_expect(pty, "Turn 0");
    pty_type(pty, ".");
    pty_expect(pty, "Turn 1");
    pty_type(pty, "q");
    pty_expect(pty, "finished");
    pty_free(pty);
}

/* The game is a child of a shell with job control, since an orphan cannot be stopped. */
TEST(an_fg_that_overtakes_the_suspension_is_not_lost) {
    folder_write("game", "echo $$ > ~/pid; exec \"$1\" 42\n");
    Pty *pty = pty_start(
        (PtyCall){PTY_WORDS("-mc", "sh ~/game \"$0\"; echo $?", test_program()), .program = "sh"});
    pty_expect(pty, "Turn 0");
    pty_hold_output(pty, true);
    CHECK_INT(program_shell("kill -TSTP $(cat pid); sleep 0.1; kill -CONT $(cat pid)").status, 0);
    pty_hold_output(pty, false);
    pty_resize(pty, (Size){39, 12});
    pty_expect(pty, "too small");
    pty_resize(pty, (Size){80, 24});
    pty_expect(pty, "Turn 0");
    pty_type(pty, ".");
    pty_expect(pty, "Turn 1");
    pty_free(pty);
}

/* They all wait out the watchdog together. Plain play fails, since its answer was not delivered. */
TEST(signals_end_a_game_whose_terminal_has_stopped_reading) {
    static const struct {
        int signal, status;
        const char *seed, *option;
    } cases[] = {{SIGTERM, 0, "1", NULL},
                 {SIGHUP, 0, "2", NULL},
                 {SIGINT, 128 + SIGINT, "3", NULL},
                 {SIGQUIT, 128 + SIGQUIT, "4", NULL},
                 {SIGTERM, 1, "5", "--plain"}};
    Pty *ptys[COUNT_OF(cases)];
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = ptys[i] = PTY_RUN(cases[i].seed, cases[i].option);
        pty_expect(pty, cases[i].option ? "\n>\n" : "Turn 0");
        pty_settle(pty);
        pty_hold_output(pty, true);
        pty_type(pty, cases[i].option ? "wait\n" : ".");
        pty_settle(pty);
        kill(pty_process(pty), cases[i].signal);
    }
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK_INT(pty_finish(ptys[i]), cases[i].status);
        CHECK(pty_is_cooked(ptys[i]));
        pty_free(ptys[i]);
        if (cases[i].signal == SIGQUIT)
            continue;
        Pty *resumed = PTY_RUN(cases[i].seed);
        CHECK_INT(hall_turn(resumed), 1);
        pty_free(resumed);
    }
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
    check_exit(pty, 128 + SIGINT);
}

/* bash goes on with a loop unless the command died of the signal; an exit status is not enough. */
TEST(ctrl_c_ends_a_shell_loop_round_any_command) {
    static const char *const calls[][2] = {{"scout 1 --count 999999999 >/dev/null", "seeds ("},
                                           {"bot 1 --count 999999999 >/dev/null", "seeds ("},
                                           {"bot 1 --watch", "Turn "},
                                           {"42", "Turn "},
                                           {"42 --plain", "\n>\n"},
                                           {"replay", "Turn "}};
    if (program_shell("bash -c true").status != 0)
        test_skip("This needs bash.");
    for (int32_t i = 0; i < COUNT_OF(calls); i++) {
        char script[100];
        snprintf(script, sizeof script, "for i in 1; do \"$0\" %s; done; echo on", calls[i][0]);
        Pty *pty = pty_start((PtyCall){PTY_WORDS("-c", script, test_program()), .program = "bash"});
        pty_expect(pty, calls[i][1]);
        pty_type(pty, "\003");
        CHECK_INT(pty_finish(pty), 128 + SIGINT);
        pty_free(pty);
    }
}

static bool sleeps_with_no_timer(Pty *pty) {
    char path[64], timeout[32] = "";
    snprintf(path, sizeof path, "/proc/%d/syscall", (int)pty_process(pty));
    FILE *call = fopen(path, "r");
    if (!call)
        test_skip("This system does not show what a program waits for.");
    /* The number of pselect, and then its arguments, of which the timeout is the fifth. */
    const bool asleep = fscanf(call, "%*s %*s %*s %*s %*s %31s", timeout) == 1;
    fclose(call);
    return asleep && strcmp(timeout, "0x0") == 0;
}

/* A program that never wakes uses no CPU. */
TEST(an_idle_game_sleeps_with_no_timer) {
    Pty *pty = start_run();
    CHECK(sleeps_with_no_timer(pty));
    pty_free(pty);
}
