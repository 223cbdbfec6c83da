/* Which run resumes, and that only one game has it at a time. */
#include "runs.h"

#include "store/recording.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static void make_old(uint64_t seed) {
    static const char *const endings[] = {"save", "previous", "synced"};
    for (int32_t i = 0; i < COUNT_OF(endings); i++)
        utimensat(AT_FDCWD, data_path("saves/%d.%s", (int)seed, endings[i]).text,
                  (struct timespec[]){{1000, 0}, {1000, 0}}, 0);
}

TEST(each_seed_has_its_own_run_and_the_one_played_last_resumes) {
    leave_at_turn(42, 3);
    const Slice before = stored_read(copy_path("save").text);
    make_old(42);
    leave_at_turn(7, 0);
    CHECK(slice_equal(stored_read(copy_path("save").text), before));
    CHECK_INT(latest_seed(), 7);
    make_old(7);
    check_resumes(42, 3, "");
    CHECK_INT(latest_seed(), 42);
}

TEST(the_run_played_last_resumes_and_replays_after_the_clock_is_set_back) {
    leave_at_turn(7, 1);
    leave_at_turn(8, 1);
    leave_at_turn(9, 1);
    leave_at_turn(7, 2);
    CHECK_INT(program_shell("cd data/raydelve && touch -t 203701010000 saves/8* recordings/8* && "
                            "touch -t 200101010000 saves/7* recordings/7*")
                  .status,
              0);
    const char *table = RUN("scores").out;
    CHECK(strstr(table, " 7\n") < strstr(table, " 9\n"));
    CHECK(strstr(table, " 9\n") < strstr(table, " 8\n"));
    Path path;
    CHECK(recording_find(NULL, &path));
    CHECK_HAS(path.text, "/7-");
    CHECK_INT(latest_seed(), 7);

    CHECK(unlink(data_path("history").text) == 0);
    CHECK_INT(latest_seed(), 8);
}

TEST(of_two_games_at_once_the_one_left_last_resumes) {
    SavedRun *run = stored_open(7);
    wait_turns(run, 1);
    leave_at_turn(8, 1);
    stored_close(run);
    CHECK_INT(latest_seed(), 7);
}

TEST(a_save_that_is_copied_in_resumes_whatever_was_there_and_is_not_written_through) {
    leave_at_turn(42, 1);
    CHECK_INT(program_shell("cp data/raydelve/saves/42.save kept && chmod a-w kept").status, 0);
    const char *kept = folder_read("kept");
    static const char *const ways[] = {"cp -f kept data/raydelve/saves/42.save",
                                       "ln -sf ../../../kept data/raydelve/saves/42.save"};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        leave_at_turn(42, 4);
        CHECK_INT(program_shell(ways[i]).status, 0);
        check_resumes(42, 1, "");
        leave_at_turn(42, 3);
        check_resumes(42, 3, "");
        CHECK_TEXT(folder_read("kept"), kept);
    }
}

TEST(a_second_copy_of_a_run_is_refused_until_the_first_is_gone) {
    SavedRun *run = stored_open(42);
    run_save(run);
    char holder[64];
    snprintf(holder, sizeof holder, "already being played by process %d;", (int)getpid());
    CHECK_REFUSED(RUN("42", "--plain"), 1, holder);
    CHECK_REFUSED(RUN("42", "--plain"), 1, "`fg`");
    CHECK_REFUSED(RUN("--plain"), 1, "--new");
    CHECK_INT(RUN("43", "--plain").status, 0);
    stored_close(run);
    CHECK_INT(RUN("42", "--plain").status, 0);
    CHECK_INT(stored_count("locks"), 0);
}

TEST(a_lock_that_is_deleted_or_moved_in_play_is_taken_again) {
    static const char *const ways[] = {"rm -r data", "mv data moved", "rm -r data/raydelve/locks"};
    SavedRun *run = stored_open(42);
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        wait_turns(run, 1);
        CHECK_INT(program_shell(ways[i]).status, 0);
        run_save(run);
        CHECK(run_unsaved(run) == NULL);
        CHECK_REFUSED(RUN("42", "--plain"), 1, "already being played");
        CHECK_INT(stored_scores(PHASE_PLAYING), 1);
    }
    stored_close(run);
    check_resumes(42, COUNT_OF(ways), "");
}

TEST(a_game_whose_deleted_lock_another_has_taken_says_so_and_harms_nothing) {
    SavedRun *first = stored_open(42);
    wait_turns(first, 1);
    CHECK_INT(program_shell("rm -r data/raydelve/locks").status, 0);
    SavedRun *second = stored_open(42);
    wait_turns(second, 4);
    wait_turns(first, 1);
    CHECK_HAS(notice_of(first), "taken this run over");
    CHECK_REFUSED(RUN("42", "--plain"), 1, "already being played");
    stored_close(second);
    CHECK(!run_close(first, &(Failure){0}));
    check_resumes(42, 5, "");
}
