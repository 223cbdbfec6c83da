/* A disk that is full, or may not be read or written. */
#include "runs.h"

#include "store/recording.h"
#include "store/scores/file.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static Events events;
static Failure failure;

static void limit_file_size(rlim_t bytes) {
    struct rlimit limit;
    CHECK(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    CHECK(setrlimit(RLIMIT_FSIZE, &limit) == 0);
}

TEST(on_a_full_disk_the_last_save_stays_and_nothing_is_missing_once_there_is_room) {
    SavedRun *run = stored_open(42);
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
        SavedRun *fresh = run_open_new((Start){0}, &events);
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
    SavedRun *run = stored_open(42);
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
    SavedRun *unlocked = stored_open(42);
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
    SavedRun *run = stored_open(42);
    wait_turns(run, 2);
    CHECK_HAS(notice_of(run), "HOME is not set");
    CHECK(!run_close(run, &failure));
}
