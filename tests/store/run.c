#include "store/run.h"

#include "store/recording.h"
#include "store/scores/file.h"
#include "support/program.h"
#include "support/stored.h"
#include "test.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static Events events;
static Failure failure;

static Path copy_path(const char *ending) {
    return data_path("saves/42.%s", ending);
}

static void wait_turns(Run *run, int32_t turns) {
    for (; turns > 0; turns--)
        stored_do(run, COMMAND_WAIT);
}

static void leave_at_turn(uint64_t seed, int32_t turn) {
    Run *run = stored_open(seed);
    wait_turns(run, turn - stored_view(run)->turn);
    stored_close(run);
}

/* Leaves a synced copy of turn 2, a previous copy of turn 4 and a save of turn 5. */
static void die_at_turn_five(void) {
    leave_at_turn(42, 2);
    if (fork() == 0) {
        wait_turns(stored_open(42), 3);
        _exit(0);
    }
    int status;
    CHECK(wait(&status) > 0 && status == 0);
}

static const char *notice_of(Run *run) {
    const char *notice = run_take_notice(run);
    return notice ? notice : "";
}

/* With an empty `notice`, there must be none. */
static void check_resumes(uint64_t seed, int32_t turn, const char *notice) {
    Run *run = stored_open(seed);
    CHECK_INT(stored_view(run)->turn, turn);
    if (notice[0])
        CHECK_HAS(notice_of(run), notice);
    CHECK_TEXT(notice_of(run), "");
    stored_close(run);
}

static int32_t count_scores(Phase phase) {
    Scores scores;
    CHECK(scores_load(&scores, &failure));
    int32_t count = 0;
    for (int32_t i = 0; i < scores.runs.count; i++)
        count += scores.runs.items[i].phase == phase;
    free(scores.runs.items);
    return count;
}

static uint64_t latest_seed(void) {
    Run *run = run_open(NULL, (Start){0}, &events, &failure);
    CHECK_THAT(run != NULL, "%s", failure.text);
    const uint64_t seed = stored_view(run)->seed.value;
    CHECK((events.count == 0) == run_was_resumed(run));
    stored_close(run);
    return seed;
}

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

TEST(saving_writes_nothing_unless_something_changed) {
    Run *run = stored_open(42);
    run_save(run);
    run_save(run);
    CHECK_INT(stored_count("saves"), 1);
    journal_add(run_journal(run), 0, TONE_PLAIN, "A message alone is a change.");
    run_save(run);
    CHECK_HAS(stored_read(copy_path("save").text).start, "A message alone");
    stored_close(run);
}

static bool synced_copy_holds(const char *part) {
    return access(copy_path("synced").text, F_OK) == 0 &&
           strstr(stored_read(copy_path("synced").text).start, part) != NULL;
}

/* Gives up after a minute. */
static void nap(int32_t *naps) {
    CHECK_THAT(++*naps < 3000, "no sync came");
    poll(NULL, 0, 20);
}

TEST(a_pause_in_play_is_synced) {
    Run *run = stored_open(42);
    stored_play(run, POLICY_CAREFUL, 2);
    run_save(run);
    wait_turns(run, 3);
    char turn[32];
    snprintf(turn, sizeof turn, "\tturn=%d\tchoices", stored_view(run)->turn);
    for (int32_t naps = 0; !synced_copy_holds(turn);)
        nap(&naps);
    stored_close(run);
}

TEST(a_sync_that_fails_is_told_and_tried_again) {
    Run *run = stored_open(42);
    run_save(run);
    CHECK(mkdir(copy_path("synced").text, S_IRWXU) == 0);
    for (int32_t naps = 0; !run_unsaved(run); run_save(run))
        nap(&naps);
    CHECK_HAS(run_unsaved(run), "NOT SYNCED");
    CHECK(rmdir(copy_path("synced").text) == 0);
    for (int32_t naps = 0; run_unsaved(run); run_save(run))
        nap(&naps);
    CHECK(synced_copy_holds("\tturn=0\t"));
    stored_close(run);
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
    Run *run = stored_open(7);
    wait_turns(run, 1);
    leave_at_turn(8, 1);
    stored_close(run);
    CHECK_INT(latest_seed(), 7);
}

/* As a kill leaves it: the start of the new text over the old. */
static void tear(const char *ending, Slice newer, size_t length) {
    const int file = open(copy_path(ending).text, O_WRONLY);
    CHECK(file >= 0 && write(file, newer.start, length) == (ssize_t)length && close(file) == 0);
}

TEST(a_copy_that_a_kill_tore_loses_no_turn_and_is_not_called_damaged) {
    die_at_turn_five();
    const Slice fifth = stored_read(copy_path("save").text);
    CHECK_INT(program_shell("cp -R data killed").status, 0);
    leave_at_turn(42, 6);
    const Slice sixth = stored_read(copy_path("save").text);
    for (size_t length = 0; length < slice_size(fifth) - 100; length += 1024) {
        CHECK_INT(program_shell("rm -r data && cp -R killed data").status, 0);
        tear("previous", fifth, length);
        check_resumes(42, 5, "");
        CHECK_INT(program_shell("rm -r data && cp -R killed data").status, 0);
        stored_write(copy_path("previous").text, fifth);
        tear("save", sixth, length);
        check_resumes(42, 5, "");
        CHECK_INT(stored_count("saves"), 3);
    }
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

TEST(a_save_that_gets_shorter_still_loads) {
    Run *run = stored_open(42);
    for (int32_t round = 0; round < 2; round++) {
        for (int32_t i = 0; i < JOURNAL_LINES; i++) {
            char line[JOURNAL_TEXT_SIZE];
            snprintf(line, sizeof line, "%0*d", round ? 1 : 100, i);
            journal_add(run_journal(run), 0, TONE_PLAIN, line);
        }
        wait_turns(run, 2);
    }
    stored_close(run);
    check_resumes(42, 4, "");
}

TEST(saves_that_are_deleted_during_play_are_written_again) {
    Run *run = stored_open(42);
    wait_turns(run, 1);
    CHECK_INT(program_shell("mv data/raydelve/saves gone").status, 0);
    wait_turns(run, 1);
    CHECK_HAS(stored_read(copy_path("save").text).start, "\tturn=2\t");
    stored_close(run);
}

TEST(a_second_copy_of_a_run_is_refused_until_the_first_is_gone) {
    Run *run = stored_open(42);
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

TEST(damaged_copies_are_set_aside_and_the_newest_sound_one_loads) {
    die_at_turn_five();
    stored_write(copy_path("save").text, stored_text("first"));
    check_resumes(42, 4, "previous copy loaded: turn 4");

    stored_write(copy_path("save").text, stored_text("second"));
    stored_write(copy_path("previous").text, stored_text(""));
    check_resumes(42, 4, "previous copy loaded");

    stored_write(copy_path("synced").text, stored_text("third"));
    check_resumes(42, 4, "Nothing is lost");
    check_resumes(42, 4, "");
    CHECK_TEXT(stored_read(copy_path("save.damaged-1").text).start, "first");
    CHECK_TEXT(stored_read(copy_path("save.damaged-2").text).start, "second");
    CHECK_TEXT(stored_read(copy_path("synced.damaged-1").text).start, "third");
}

TEST(with_no_sound_copy_the_run_starts_again_and_says_so) {
    stored_write(copy_path("save").text, stored_text("raydelve save 1\n"));
    Run *run = run_open(NULL, (Start){0}, &events, &failure);
    CHECK(run && !run_was_resumed(run) && stored_view(run)->seed.value == 42);
    CHECK_HAS(notice_of(run), "No copy was sound");
    stored_close(run);
    CHECK_TEXT(stored_read(copy_path("save.damaged-1").text).start, "raydelve save 1\n");
}

TEST(a_save_under_the_name_of_another_seed_does_not_load) {
    leave_at_turn(7, 3);
    stored_write(copy_path("save").text, stored_read(data_path("saves/7.save").text));
    check_resumes(42, 0, "damaged");
}

TEST(a_whole_draft_loads_and_half_of_one_is_no_damage) {
    die_at_turn_five();
    CHECK(rename(copy_path("save").text, copy_path("save.new").text) == 0);
    check_resumes(42, 5, "");
    stored_write(copy_path("save.new").text, stored_text("raydelve save 1\nrun\tna"));
    check_resumes(42, 5, "");
}

TEST(a_draft_that_loaded_does_not_hide_the_turns_played_after_it) {
    leave_at_turn(42, 2);
    const Slice draft = stored_read(copy_path("save").text);
    stored_write(copy_path("save").text, stored_read(copy_path("previous").text));
    stored_write(copy_path("save.new").text, draft);
    die_at_turn_five();
    check_resumes(42, 5, "");
}

TEST(a_save_from_a_newer_version_is_refused_and_left_alone) {
    leave_at_turn(42, 1);
    leave_at_turn(42, 2);
    stored_write(copy_path("save").text, stored_text("raydelve save 999\n"));
    CHECK_REFUSED(RUN("42", "--plain"), 1, "newer version");
    CHECK_REFUSED(RUN("--plain"), 1, "newer version");
    CHECK_HAS(RUN("scores").err, "1 unreadable save");
    CHECK_TEXT(stored_read(copy_path("save").text).start, "raydelve save 999\n");
    CHECK_INT(stored_count("saves"), 3);
}

static void limit_file_size(rlim_t bytes) {
    struct rlimit limit;
    CHECK(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    CHECK(setrlimit(RLIMIT_FSIZE, &limit) == 0);
}

TEST(on_a_full_disk_the_last_save_stays_and_nothing_is_missing_once_there_is_room) {
    Run *run = stored_open(42);
    wait_turns(run, 1);
    const Slice good = stored_read(copy_path("save").text);
    Path path;
    CHECK(recording_find(NULL, &path));
    limit_file_size((rlim_t)slice_size(stored_read(path.text)) + 5);
    wait_turns(run, 3);
    limit_file_size(RLIM_INFINITY);
    CHECK_HAS(notice_of(run), "Cannot save: File too large");
    CHECK_TEXT(run_unsaved(run), "NOT SAVED: File too large.");
    CHECK_TEXT(notice_of(run), "");
    CHECK(slice_equal(stored_read(copy_path("save").text), good));

    wait_turns(run, 1);
    CHECK_TEXT(notice_of(run), "Saving works again.");
    CHECK(run_unsaved(run) == NULL);
    stored_close(run);
    Recording *recording = recording_open(path.text, &failure);
    CHECK(recording && !recording_has_gaps(recording));
    CHECK_INT(recording_length(recording), 6);
    recording_free(recording);
    check_resumes(42, 5, "");
}

/* Root may do anything, so it takes on another user's rights until restore_rights. */
static void restrict_rights(const char *command) {
    CHECK_INT(program_shell(command).status, 0);
    if (getuid() == 0 && seteuid(NOBODY) != 0)
        test_skip("Root cannot become another user here.");
}

static void restore_rights(void) {
    CHECK(seteuid(getuid()) == 0);
    CHECK_INT(program_shell("chmod -R u+rwX .").status, 0);
}

TEST(a_folder_that_cannot_be_read_is_reported_and_not_taken_for_empty) {
    static const char *const commands[] = {
        "chmod -R a=rwX . && chmod 0 data/raydelve/saves data/raydelve/recordings",
        "chmod -R a=rwX . && chmod a=r data/raydelve/saves data/raydelve/recordings"};
    leave_at_turn(42, 3);
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        restrict_rights(commands[i]);
        CHECK(!run_open(NULL, (Start){0}, &events, &failure));
        CHECK_HAS(failure.text, "saves: Permission denied");
        CHECK(!run_open(&(Seed){.value = 42}, (Start){0}, &events, &failure));
        CHECK_HAS(failure.text, "Permission denied");
        Scores scores;
        CHECK(!scores_load(&scores, &failure));
        CHECK_HAS(failure.text, "saves: Permission denied");
        CHECK(!recording_find(NULL, &(Path){0}) && errno == EACCES);
        Run *fresh = run_open_new((Start){0}, &events);
        wait_turns(fresh, 1);
        CHECK_TEXT(run_unsaved(fresh), "NOT SAVED: Permission denied.");
        restore_rights();
        stored_close(fresh);
        check_resumes(42, 3, "");
    }
}

TEST(in_a_read_only_home_a_run_loads_and_plays_and_damage_is_not_overwritten) {
    die_at_turn_five();
    stored_write(copy_path("save").text, stored_text("damaged"));
    restrict_rights("chmod -R a=rX .");
    Run *run = stored_open(42);
    wait_turns(run, 2);
    restore_rights();
    CHECK_HAS(notice_of(run), "previous copy");
    CHECK_HAS(notice_of(run), "Cannot save: Permission denied");
    CHECK_TEXT(stored_read(copy_path("save").text).start, "damaged");
    stored_close(run);
    CHECK_TEXT(stored_read(copy_path("save.damaged-1").text).start, "damaged");
    check_resumes(42, 6, "");
}

TEST(a_run_that_could_not_lock_never_overwrites_one_that_did) {
    restrict_rights("chmod -R a=rX .");
    Run *unlocked = stored_open(42);
    wait_turns(unlocked, 1);
    restore_rights();
    leave_at_turn(42, 3);
    CHECK(!run_close(unlocked, &failure));
    CHECK_HAS(failure.text, "taken this run over");
    check_resumes(42, 3, "");
}

TEST(with_no_home_play_goes_on) {
    unsetenv("HOME");
    unsetenv("XDG_DATA_HOME");
    Run *run = stored_open(42);
    wait_turns(run, 2);
    CHECK_HAS(notice_of(run), "HOME is not set");
    CHECK(!run_close(run, &failure));
}

TEST(a_death_leaves_one_score_a_report_and_no_save) {
    Run *run = stored_open(42);
    stored_play(run, POLICY_RECKLESS, LAST_DEPTH + 1);
    const View *view = stored_view(run);
    CHECK_INT(view->phase, PHASE_DEAD);
    run_save(run);
    run_save(run);
    const char *report = stored_read(run_report_path(run)).start;
    const Journal *journal = run_journal(run);
    CHECK_HAS(report, "raydelve 2.");
    CHECK_HAS(report, "Seed     42\nTrade    mason\nResult   killed by ");
    CHECK_HAS(strstr(report, "Result"), kind_info(view->cause)->name);
    CHECK_HAS(report, "The way down\n   1   Tithe Cellars\n");
    CHECK_HAS(strstr(report, "Pack"), kind_info(view->hero.weapon.kind)->name);
    CHECK_HAS(report, journal_line(journal, journal_count(journal) - 1)->text);
    CHECK_HAS(strstr(report, "Final map"), "@");
    CHECK_HAS(strstr(report, "Final map"), "\n  ' open door\n");
    stored_close(run);
    CHECK_INT(count_scores(PHASE_DEAD), 1);
    CHECK_INT(stored_count("saves"), 0);
    check_resumes(42, 0, "");
}

TEST(runs_that_end_alike_each_get_a_score) {
    for (int32_t i = 0; i < 3; i++) {
        Run *run = stored_open(42);
        stored_do(run, COMMAND_ABANDON);
        stored_close(run);
    }
    CHECK_INT(count_scores(PHASE_ABANDONED), 3);
    CHECK_INT(stored_count("reports"), 3);
}

TEST(an_old_save_cannot_bring_back_a_run_that_has_ended) {
    Run *run = stored_open(42);
    wait_turns(run, 2);
    const Slice alive = stored_read(copy_path("save").text);
    stored_do(run, COMMAND_ABANDON);
    stored_close(run);
    stored_write(copy_path("save").text, alive);
    CHECK_INT(count_scores(PHASE_PLAYING), 0);
    check_resumes(42, 0, "");
}

TEST(an_ending_that_cannot_be_scored_is_kept_until_it_can) {
    Run *run = stored_open(42);
    wait_turns(run, 1);
    CHECK(mkdir(scores_path().text, S_IRWXU) == 0);
    stored_do(run, COMMAND_ABANDON);
    CHECK_HAS(notice_of(run), "Cannot write the score");
    CHECK(!run_close(run, &failure));
    CHECK_REFUSED(RUN("42", "--plain"), 1, "has ended");
    CHECK(latest_seed() != 42);

    CHECK(rmdir(scores_path().text) == 0);
    CHECK_INT(count_scores(PHASE_ABANDONED), 1);
    check_resumes(42, 0, "");
    CHECK_INT(count_scores(PHASE_ABANDONED), 1);
}

TEST(a_save_that_cannot_be_read_is_reported_and_no_older_copy_takes_its_place) {
    die_at_turn_five();
    const Path save = copy_path("save"), kept = copy_path("kept");
    CHECK(rename(save.text, kept.text) == 0 && mkdir(save.text, S_IRWXU) == 0);
    CHECK(!run_open(&(Seed){.value = 42}, (Start){0}, &events, &failure));
    CHECK_HAS(failure.text, "cannot read");
    CHECK_HAS(RUN("scores").err, "left out 1 unreadable save");
    CHECK(rmdir(save.text) == 0 && rename(kept.text, save.text) == 0);
    Run *run = stored_open(42);
    CHECK_INT(stored_view(run)->turn, 5);
    stored_close(run);
}
