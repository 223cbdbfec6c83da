/* When a run is written and synced. */
#include "runs.h"

#include "store/recording.h"

#include <poll.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(saving_writes_nothing_unless_something_changed) {
    SavedRun *run = stored_open(42);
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
    SavedRun *run = stored_open(42);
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
    SavedRun *run = stored_open(42);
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

TEST(a_save_that_gets_shorter_still_loads) {
    SavedRun *run = stored_open(42);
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
    SavedRun *run = stored_open(42);
    wait_turns(run, 1);
    CHECK_INT(program_shell("mv data/raydelve/saves gone").status, 0);
    wait_turns(run, 1);
    CHECK_HAS(stored_read(copy_path("save").text).start, "\tturn=2\t");
    stored_close(run);
}

TEST(a_recording_that_is_deleted_during_play_starts_again) {
    SavedRun *run = stored_open(42);
    wait_turns(run, 3);
    CHECK_INT(program_shell("rm -r data/raydelve/recordings").status, 0);
    wait_turns(run, 2);
    stored_close(run);
    Path path;
    CHECK(recording_find(NULL, &path));
    Recording *recording = recording_open(path.text, &(Failure){0});
    CHECK(recording && !recording_has_gaps(recording));
    CHECK_INT(recording_length(recording), 2);
    recording_free(recording);
}

TEST(no_text_gets_into_a_stored_file_when_the_standard_streams_are_closed) {
    static const char *const closed[] = {"<&- >&- 2>&-", ">&- 2>&-", ">&-", "<&- 2>&-"};
    leave_at_turn(42, 1);
    for (int32_t i = 0; i < COUNT_OF(closed); i++) {
        char command[80];
        snprintf(command, sizeof command, "$RAYDELVE 42 --plain %s", closed[i]);
        program_shell(command);
        CHECK_TEXT(program_shell("grep -rlE 'Saved|To play|cannot write|You are in' data").out, "");
        check_resumes(42, 1, "");
    }
}
