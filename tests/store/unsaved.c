/* What the player is told while a run is unsaved. */
#include "support/program.h"
#include "support/pty.h"
#include "support/stored.h"
#include "test.h"
#include "ui/screen/desk.h"

#include <stdlib.h>
#include <string.h>

static const char WARNING[] = "NOT SAVED: No space left on device.";

TEST(the_unsaved_banner_shows_in_every_mode_and_window_without_colour) {
    static const Size windows[] = {{40, 12}, {79, 13}, {80, 24}, {200, 60}};
    static const char *const openers[] = {"", "?", "i", "x", "m", "f", "Q", "Qy"};
    for (int32_t w = 0; w < COUNT_OF(windows); w++)
        for (int32_t i = 0; i < COUNT_OF(openers); i++) {
            Desk *desk = desk_play(1);
            desk->window = windows[w];
            ui_set_unsaved(desk->ui, WARNING);
            desk_screen(desk);
            desk_type(desk, openers[i]);
            CHECK_HAS(desk_screen(desk), WARNING);
            const Point at = desk_find(desk, WARNING);
            CHECK(desk->canvas.cells[grid_index(desk->window, at)].ink.style & STYLE_REVERSE);
            ui_set_unsaved(desk->ui, NULL);
            CHECK(!strstr(desk_screen(desk), "NOT SAVED"));
            desk_free(desk);
        }
}

/* A file in the way of the data folder stops every write, even root's. */
static void block_data_folder(void) {
    CHECK_INT(program_shell("mkdir -p data && touch data/raydelve").status, 0);
}

static void unblock_data_folder(void) {
    CHECK_INT(program_shell("rm data/raydelve").status, 0);
}

TEST(the_banner_stands_until_saving_works) {
    block_data_folder();
    Pty *pty = PTY_RUN("42");
    pty_expect(pty, "NOT SAVED: Not a directory.");
    pty_type(pty, "...");
    pty_expect(pty, "Turn 3");
    pty_settle(pty);
    CHECK_HAS(pty_screen(pty), "NOT SAVED");
    unblock_data_folder();
    pty_type(pty, ".");
    pty_expect_gone(pty, "NOT SAVED");
    pty_type(pty, "q");
    CHECK_INT(pty_finish(pty), 0);
    pty_free(pty);
}

TEST(plain_play_says_after_every_answer_that_it_is_unsaved) {
    block_data_folder();
    const Ran ran = RUN_WITH_INPUT("wait\nstatus\npack\n", "42", "--plain");
    int32_t count = 0;
    for (const char *at = ran.out; (at = strstr(at, "\nNOT SAVED: Not a directory.\n")); at++)
        count++;
    CHECK_INT(count, 4);
    CHECK_INT(ran.status, 1);
    CHECK(!strstr(ran.out, "Saved."));
}

/* Leaves a new run under way in plain play, after an ending that could not be saved. */
static Pty *end_unsaved_and_start_again(void) {
    Pty *pty = PTY_RUN("42", "--plain");
    pty_type(pty, "abandon\nyes\nnew\n");
    pty_expect(pty, "NOT SAVED");
    pty_settle(pty);
    return pty;
}

TEST(an_unsaved_ending_is_tried_again_during_the_next_run) {
    block_data_folder();
    Pty *pty = end_unsaved_and_start_again();
    unblock_data_folder();
    pty_type(pty, "wait\n");
    pty_expect(pty, "You wait.");
    CHECK_INT(stored_scores(PHASE_ABANDONED), 1);
    pty_type(pty, "quit\n");
    CHECK_INT(pty_finish(pty), 0);
    pty_free(pty);
}

TEST(an_unsaved_ending_is_tried_again_on_quitting_the_next_run) {
    block_data_folder();
    Pty *pty = end_unsaved_and_start_again();
    unblock_data_folder();
    pty_type(pty, "quit\n");
    CHECK_INT(pty_finish(pty), 0);
    CHECK_INT(stored_scores(PHASE_ABANDONED), 1);
    pty_free(pty);
}

TEST(an_ending_that_stays_unsaved_fails_the_exit_though_the_next_run_is_saved) {
    CHECK_INT(program_shell("mkdir -p data/raydelve/scores").status, 0);
    const Ran ran = RUN_WITH_INPUT("abandon\nyes\nnew\nwait\n", "42", "--plain");
    CHECK_HAS(strstr(ran.out, "You wait."), "SCORE NOT SAVED");
    CHECK_HAS(ran.out, "Saved. To go on");
    CHECK_HAS(ran.err, "cannot write the score");
    CHECK_HAS(ran.err, "for seed 42");
    CHECK_INT(ran.status, 1);
}

TEST(an_ending_whose_recording_is_unwritten_is_scored_and_fails_the_exit) {
    CHECK_INT(program_shell("mkdir -p data/raydelve && touch data/raydelve/recordings").status, 0);
    const Ran ran = RUN_WITH_INPUT("abandon\nyes\n", "42", "--plain");
    CHECK_HAS(ran.err, "cannot write the recording");
    CHECK_INT(ran.status, 1);
    CHECK_INT(stored_scores(PHASE_ABANDONED), 1);
}
