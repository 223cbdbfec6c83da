/* What a run keeps of its level for the review. */
#include "store/timeline/format.h"
#include "support/deaths.h"
#include "support/stored.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void wait_turns(Play *play, int32_t turns) {
    for (int32_t i = 0; i < turns; i++) {
        CHECK_INT(play_apply(play, (Command){.type = COMMAND_WAIT}), ACCEPTED);
        play_save(play);
    }
}

/* Leaves a run saved at turn 5. */
static Path play_five_turns(void) {
    Play *play = death_open(42);
    wait_turns(play, 5);
    const Path path = timeline_path(run_origin(play->run)->name);
    death_close(play);
    return path;
}

/* Resumes that run, whose timeline must lead to turn 5, and says where it starts. */
static int32_t resumed_start(void) {
    Play *play = death_open(42);
    const int32_t start = game_view(play->timeline.start)->turn;
    CHECK_INT(play->view->turn, 5);
    CHECK_INT(start + play->timeline.commands.count, 5);
    CHECK(!play_take_notice(play));
    death_close(play);
    return start;
}

TEST(a_run_that_is_resumed_keeps_its_whole_level) {
    play_five_turns();
    CHECK_INT(resumed_start(), 0);
    CHECK_INT(resumed_start(), 0);
}

TEST(commands_that_a_kill_left_beyond_the_save_are_dropped) {
    const Path path = play_five_turns();
    Bytes text = {0};
    bytes_set(&text, stored_read(path.text));
    timeline_encode_command((Command){.type = COMMAND_WAIT}, &text);
    bytes_add_text(&text, "command\tty");
    stored_write(path.text, bytes_from(&text, 0));
    CHECK_INT(resumed_start(), 0);
    free(text.items);
}

TEST(a_timeline_that_is_cut_short_anywhere_costs_the_run_nothing) {
    const Path path = play_five_turns();
    const Slice whole = stored_read(path.text);
    for (size_t cut = 2; cut < slice_size(whole); cut = 3 * cut + 1) {
        stored_write(path.text, (Slice){whole.start, whole.end - cut});
        CHECK_INT(resumed_start(), 5);
    }
}

TEST(a_run_is_saved_though_its_timeline_cannot_be) {
    stored_write(data_path(TIMELINE_FOLDER).text, stored_text("in the way"));
    Play *play = death_play(1, POLICY_RECKLESS);
    CHECK(!play_unsaved(play));
    CHECK(!play_practise(play, PRACTICE_WHOLE_LEVEL));
    play_leave_practice(play);
    CHECK_INT(unlink(data_path(TIMELINE_FOLDER).text), 0);
    death_close(play);
    Timeline timeline;
    CHECK(timeline_load_death(NULL, &timeline, &(Failure){0}));
    timeline_free(&timeline);
}

TEST(only_the_latest_deaths_keep_their_timelines) {
    for (int32_t i = 0; i < TIMELINES_KEPT + 9; i++) {
        char name[RUN_NAME_SIZE];
        snprintf(name, sizeof name, "%d-20200101-0", 1000 + i);
        stored_write(timeline_path(name).text, stored_text("old"));
    }
    death_close(death_play(1, POLICY_RECKLESS));
    CHECK_INT(stored_count(TIMELINE_FOLDER), TIMELINES_KEPT);
    Timeline timeline;
    CHECK(timeline_load_death(NULL, &timeline, &(Failure){0}));
    timeline_free(&timeline);
}

TEST(a_run_that_is_abandoned_keeps_no_timeline) {
    Play *play = death_open(42);
    wait_turns(play, 2);
    CHECK_INT(stored_count(TIMELINE_FOLDER), 1);
    play_apply(play, (Command){.type = COMMAND_ABANDON});
    death_close(play);
    CHECK_INT(stored_count(TIMELINE_FOLDER), 0);
}
