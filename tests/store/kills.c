/* The real binary, killed or let down by the disk at the worst moments. */
#include "store/record.h"
#include "store/recording.h"
#include "store/scores/file.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/stored.h"
#include "test.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

static Failure failure;

static int32_t turn_shown(Pty *pty) {
    const char *status = strstr(pty_screen(pty), "Turn ");
    CHECK_THAT(status != NULL, "no turn on\n%s", pty_screen(pty));
    return (int32_t)strtol(status + strlen("Turn "), NULL, 10);
}

static Pty *resume(const char *seed) {
    Pty *pty = PTY_RUN(seed);
    pty_expect(pty, "Turn ");
    pty_settle(pty);
    CHECK_THAT(!strstr(pty_screen(pty), "damaged"), "%s", pty_screen(pty));
    return pty;
}

static int32_t turn_saved(const char *seed) {
    SavedRun *run = stored_open(strtoull(seed, NULL, 10));
    const char *notice = run_take_notice(run);
    CHECK_THAT(!notice, "%s", notice);
    const int32_t turn = stored_view(run)->turn;
    stored_close(run);
    return turn;
}

/* The program then waits in writing its next frame. */
static void stop_output(const Pty *pty) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd/1", (int)pty_process(pty));
    const int terminal = open(path, O_RDWR | O_NOCTTY);
    CHECK(terminal >= 0 && tcflow(terminal, TCOOFF) == 0 && close(terminal) == 0);
}

/* Every other kill falls just before the first byte, so that no race can flatter the result. */
TEST(a_kill_on_the_first_byte_of_a_frame_loses_nothing) {
    enum { TURNS_A_SEED = 4 };
    for (int32_t i = 0; i < test_cases(8, 1000); i++) {
        char seed[16], next[16];
        const int32_t turn = i % TURNS_A_SEED + 1;
        snprintf(seed, sizeof seed, "%d", 1 + i / TURNS_A_SEED);
        snprintf(next, sizeof next, "Turn %d", turn);
        Pty *pty = resume(seed);
        CHECK_INT(turn_shown(pty), turn - 1);
        if (i % 2 == 0)
            stop_output(pty);
        pty_type(pty, ".");
        if (i % 2 == 0)
            pty_settle(pty);
        else
            pty_expect(pty, next);
        kill(pty_process(pty), SIGKILL);
        CHECK_INT(pty_finish(pty), 128 + SIGKILL);
        pty_free(pty);
        if (turn == TURNS_A_SEED)
            CHECK_INT(turn_saved(seed), turn);
    }
}

TEST(a_kill_on_the_first_byte_of_an_answer_in_plain_play_loses_nothing) {
    for (int32_t turn = 1; turn <= 4; turn++) {
        Pty *pty = PTY_RUN("42", "--plain");
        pty_expect(pty, "\n>");
        pty_settle(pty);
        stop_output(pty);
        pty_type(pty, "wait\n");
        pty_settle(pty);
        kill(pty_process(pty), SIGKILL);
        CHECK_INT(pty_finish(pty), 128 + SIGKILL);
        pty_free(pty);
        CHECK_INT(turn_saved("42"), turn);
    }
}

/* Keys are still coming when the kill falls. */
TEST(kills_at_random_moments_lose_nothing_that_was_shown) {
    Rng rng = rng_stream(1, "kills", 0);
    for (int32_t i = 0; i < test_cases(6, 1000); i++) {
        char seed[16];
        snprintf(seed, sizeof seed, "%d", 1 + i);
        Pty *pty = resume(seed);
        pty_type(pty, "..........");
        nanosleep(&(struct timespec){.tv_nsec = rng_below(&rng, 3000000)}, NULL);
        kill(pty_process(pty), SIGKILL);
        CHECK_INT(pty_finish(pty), 128 + SIGKILL);
        const int32_t shown = turn_shown(pty);
        CHECK_THAT(turn_saved(seed) >= shown, "turn %d was lost", shown);
        pty_free(pty);
    }
}

TEST(a_kill_in_any_mode_keeps_the_turn) {
    static const char *const keys[] = {".x", ".i", ".Q", ".?", "o"};
    static const int signals[] = {SIGKILL, SIGTERM, SIGHUP, SIGINT, SIGKILL};
    int32_t turn = 0;
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        Pty *pty = resume("42");
        CHECK_INT(turn_shown(pty), turn);
        pty_type(pty, keys[i]);
        pty_settle(pty);
        turn = keys[i][0] == '.' ? turn + 1 : turn_shown(pty);
        kill(pty_process(pty), signals[i]);
        pty_finish(pty);
        pty_free(pty);
    }
    SavedRun *run = stored_open(42);
    CHECK(stored_view(run)->turn >= turn && turn > 4);
    stored_close(run);
}

/* strace can make the nth call of one kind fail, or kill the program as it makes it. */

static void skip_without_strace(void) {
    if (program_shell("strace -o trace true").status != 0)
        test_skip("Injecting faults needs strace, and leave to use it.");
}

static Ran play_with_lock_error(const char *error) {
    char command[200];
    snprintf(command, sizeof command,
             "ASAN_OPTIONS=detect_leaks=0 strace -o trace -e inject=flock:error=%s "
             "\"$RAYDELVE\" 42 --plain",
             error);
    return program_shell(command);
}

TEST(a_lock_that_smb_refuses_keeps_a_game_out_and_a_lack_of_locks_does_not) {
    skip_without_strace();
    CHECK_REFUSED(play_with_lock_error("EACCES"), 1, "already being played");
    CHECK_HAS(play_with_lock_error("ENOLCK").out, "Saved.");
}

/* Resumes at turn 1, and is answered at turn 2, at turn 3 and after the end. */
static Ran play_with_fault(const char *calls, const char *fault, int32_t nth) {
    char command[512];
    snprintf(command, sizeof command,
             "rm -rf data && cp -R start data && printf 'wait\\nwait\\nabandon\\nyes\\n' | "
             "ASAN_OPTIONS=detect_leaks=0 strace -y -o trace -e trace='%s' "
             "-e inject='%s:%s:when=%d' \"$RAYDELVE\" 42 --plain",
             calls, calls, fault, nth);
    return program_shell(command);
}

static int32_t occurrences(const char *text, const char *part) {
    int32_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

static void check_aftermath(Ran ran, const char *when) {
    const bool warned = strstr(ran.out, "Cannot ") != NULL;
    Scores before, after;
    CHECK(scores_load(&before, &failure));
    CHECK_THAT(before.runs.count == 1 && before.damaged_lines + before.unreadable_saves == 0,
               "%s: %d runs", when, before.runs.count);
    const Score score = before.runs.items[0];
    const bool over = phase_is_over(score.phase);
    CHECK_THAT(warned || score.turns >= 1 + occurrences(ran.out, "You wait."), "%s: turn %d of\n%s",
               when, score.turns, ran.out);
    CHECK_THAT(over || !strstr(ran.out, "bandoned"), "%s: the ending was undone", when);

    SavedRun *run = stored_open(42);
    CHECK_THAT(run_take_notice(run) == NULL, "%s: damage", when);
    CHECK_THAT(stored_view(run)->turn == (over ? 0 : score.turns), "%s: wrong turn", when);
    if (!over)
        stored_do(run, COMMAND_ABANDON);
    stored_close(run);
    CHECK(scores_load(&after, &failure));
    CHECK_THAT(after.runs.count == 1 + over && score_is_entered(&score.origin, &(ScoreMark){0}),
               "%s: score", when);
    CHECK_THAT(access(report_path(&score.origin).text, F_OK) == 0, "%s: no report", when);
    Recording *recording = recording_open(recording_path(&score.origin).text, &failure);
    CHECK_THAT(recording && !recording_has_gaps(recording), "%s: recording", when);
    recording_free(recording);
    Record record;
    CHECK_THAT(record_read(&record) == RECORD_SOUND && record.totals.all.runs == 1 &&
                   record_of_kind(&record, KIND_TROWEL).met,
               "%s: record", when);
    record_free(&record);
    free(before.runs.items);
    free(after.runs.items);
}

/* strace fails a call by skipping it, so the lock would stay held. A real close that fails still
 * lets go of it. */
static bool would_keep_a_lock(const char *when) {
    return strstr(when, "error=") && strstr(when, " at close(") &&
           (strstr(when, "/scores>") || strstr(when, "/record.lock>"));
}

/* Tries each call that touches the data folder, or under `make test` a few of them, and those that
 * replace the record. */
static void inject_at_each_step(const char *fault) {
    static const char *const kinds[] = {"openat", "write",    "pwrite64", "fsync",
                                        "close",  "/^rename", "/^unlink", "/^mkdir"};
    skip_without_strace();
    RUN_WITH_INPUT("wait\n", "42", "--plain");
    CHECK_INT(program_shell("cp -R data start").status, 0);
    int32_t steps = 0;
    for (int32_t kind = 0; kind < test_cases(COUNT_OF(kinds) - 1, COUNT_OF(kinds)); kind++) {
        CHECK_INT(play_with_fault(kinds[kind], fault, UINT16_MAX).status, 0);
        Slice trace = stored_text(folder_read("trace"));
        for (int32_t nth = 1; trace.start < trace.end; nth++) {
            const Slice call = slice_take(&trace, '\n');
            char when[400];
            snprintf(when, sizeof when, "%s at %.*s", fault, (int)slice_size(call), call.start);
            if (strstr(when, "/data/raydelve") && !would_keep_a_lock(when) &&
                (++steps % test_cases(13, 1) == 0 || strstr(when, "/record.new")))
                check_aftermath(play_with_fault(kinds[kind], fault, nth), when);
        }
    }
    CHECK(steps > 50);
}

/* Each frame follows writes to the recording and to both copies. The first three writes are those
 * of a new run, before it has shown anything. */
static void inject_at_each_write_on_screen(const char *fault) {
    enum { FIRST_WRITE = 4, LAST_WRITE = 15 };
    skip_without_strace();
    for (int32_t nth = FIRST_WRITE; nth <= LAST_WRITE; nth++) {
        char seed[16], injection[64];
        snprintf(seed, sizeof seed, "%d", nth);
        snprintf(injection, sizeof injection, "inject=pwrite64:%s:when=%d", fault, nth);
        Pty *pty =
            pty_start((PtyCall){.program = "strace",
                                .arguments = PTY_WORDS("-o", "/dev/null", "-e", "trace=pwrite64",
                                                       "-e", injection, test_program(), seed),
                                .environment = PTY_WORDS("ASAN_OPTIONS=detect_leaks=0")});
        pty_expect(pty, "Turn 0");
        pty_type(pty, "....q");
        const bool killed = pty_finish(pty) != 0;
        CHECK(killed == (strstr(fault, "KILL") != NULL));
        const int32_t shown = killed ? turn_shown(pty) : 4;
        CHECK_THAT(turn_saved(seed) >= shown, "%s lost turn %d", injection, shown);
        pty_free(pty);
    }
}

TEST(a_kill_or_a_failure_at_each_write_between_frames_loses_nothing) {
    inject_at_each_write_on_screen("signal=KILL");
    CHECK_INT(program_shell("rm -r data").status, 0);
    inject_at_each_write_on_screen("error=ENOSPC");
}

TEST(a_kill_at_each_step_of_saving_and_ending_loses_nothing_and_scores_once) {
    inject_at_each_step("signal=KILL");
}

TEST(a_failure_at_each_step_of_saving_and_ending_loses_nothing_and_scores_once) {
    inject_at_each_step("error=ENOSPC");
}
