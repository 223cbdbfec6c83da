/* The real binary, killed or let down by the disk at the worst moments. */
#include "store/recording.h"
#include "store/score_file.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/stored.h"
#include "test.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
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

static bool is_writing(const char *seed) {
    return access(data_path("saves/%s.save.new", seed).text, F_OK) == 0;
}

/* Keys are still coming when the kill falls: at once, after a while, or on sight of a draft. */
static void kill_amid_keys(Pty *pty, const char *seed, Rng *rng) {
    const bool aimed = rng_percent(rng, 30);
    pty_type(pty, "..........");
    for (int32_t looks = aimed ? 3000 : rng_below(rng, 1500); looks > 0; looks--)
        if (is_writing(seed) && aimed)
            break;
    kill(pty_process(pty), SIGKILL);
    CHECK_INT(pty_finish(pty), 128 + SIGKILL);
}

/* A frame followed by another was saved. Only the last may have been shown and not yet waited on.
 */
TEST(kills_at_random_moments_lose_nothing_that_was_shown) {
    Rng rng = rng_stream(1, "kills", 0);
    const int32_t kills = test_cases(6, 1000);
    int32_t in_mid_write = 0, seed_number = 1, least = 0;
    for (int32_t i = 0; i < kills; i++) {
        char seed[16];
        snprintf(seed, sizeof seed, "%d", seed_number);
        Pty *pty = resume(seed);
        CHECK_THAT(turn_shown(pty) >= least, "turn %d was lost", least);
        pty_type(pty, ".");
        pty_settle(pty);
        const int32_t waited_at = turn_shown(pty);
        kill_amid_keys(pty, seed, &rng);
        least = max32(waited_at, turn_shown(pty) - 1);
        in_mid_write += is_writing(seed);
        const bool in_danger = least > 60 || strstr(pty_screen(pty), "hit") != NULL;
        pty_free(pty);
        if (in_danger) {
            CHECK_INT(RUN("scores").status, 0);
            seed_number++;
            least = 0;
        }
    }
    if (kills >= 1000) {
        printf("%d kills, %d of them in mid-write\n", kills, in_mid_write);
        CHECK(in_mid_write > 0);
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
    Run *run = stored_open(42);
    CHECK(stored_view(run)->turn >= turn && turn > 4);
    stored_close(run);
}

/* strace can make the nth call of one kind fail, or kill the program as it makes it. */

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

    Run *run = stored_open(42);
    CHECK_THAT(run_take_notice(run) == NULL, "%s: damage", when);
    CHECK_THAT(stored_view(run)->turn == (over ? 0 : score.turns), "%s: wrong turn", when);
    if (!over)
        stored_do(run, COMMAND_ABANDON);
    stored_close(run);
    CHECK(scores_load(&after, &failure));
    CHECK_THAT(after.runs.count == 1 + over && score_is_entered(&score.origin), "%s: score", when);
    CHECK_THAT(access(report_path(&score.origin).text, F_OK) == 0, "%s: no report", when);
    Recording *recording = recording_open(recording_path(&score.origin).text, &failure);
    CHECK_THAT(recording && !recording_has_gaps(recording), "%s: recording", when);
    recording_free(recording);
    free(before.runs.items);
    free(after.runs.items);
}

/* Tries each call that touches the data folder, or under `make test` a few of them. */
static void inject_at_each_step(const char *fault) {
    static const char *const kinds[] = {"openat",   "write",    "fsync",  "close",
                                        "/^rename", "/^unlink", "/^mkdir"};
    if (program_shell("strace -o trace true").status != 0)
        test_skip("Injecting faults needs strace, and leave to use it.");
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
            if (strstr(when, "/data/raydelve") && ++steps % test_cases(13, 1) == 0)
                check_aftermath(play_with_fault(kinds[kind], fault, nth), when);
        }
    }
    CHECK(steps > 50);
}

TEST(a_kill_at_each_step_of_saving_and_ending_loses_nothing_and_scores_once) {
    inject_at_each_step("signal=KILL");
}

TEST(a_failure_at_each_step_of_saving_and_ending_loses_nothing_and_scores_once) {
    inject_at_each_step("error=ENOSPC");
}
