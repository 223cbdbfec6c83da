/* A kill of release 2.0 between a frame and its save: the kept save of seed 7 is at turn 0, and the
 * kept log drops the second item of its pack. */
#include "runs.h"

#include <unistd.h>

#define KEPT "tests/store/kept/2-1-1/"

static void leave_log_and(const char *copy) {
    stored_write(data_path("saves/7.%s", copy).text, stored_read(KEPT "7.save"));
    stored_write(data_path("saves/7.log").text, stored_read(KEPT "7.log"));
}

static bool log_is_there(void) {
    return access(data_path("saves/7.log").text, F_OK) == 0;
}

TEST(a_logged_command_is_applied_and_its_log_stays_until_that_is_saved) {
    leave_log_and("save");
    SavedRun *run = stored_open(7);
    CHECK_INT(stored_view(run)->turn, 1);
    CHECK_INT(stored_view(run)->hero.pack[1].kind, KIND_NONE);
    CHECK(log_is_there());
    run_save(run);
    CHECK(!log_is_there());
    stored_close(run);
}

TEST(a_logged_command_is_told_and_is_applied_only_once) {
    leave_log_and("save");
    CHECK_HAS(RUN_WITH_INPUT("status\n", "7", "--plain").out, "urn 1");
    CHECK_HAS(stored_read(data_path("saves/7.save").text).start, "You drop");
    stored_write(data_path("saves/7.log").text, stored_read(KEPT "7.log"));
    check_resumes(7, 1, "");
}

TEST(a_logged_command_survives_a_kill_in_the_save_that_followed_it) {
    leave_log_and("previous");
    stored_write(data_path("saves/7.save").text, stored_text("raydelve save 2\nrun\tna"));
    stored_write(data_path("locks/7").text, stored_text("1\n"));
    check_resumes(7, 1, "The rules have changed");
}

TEST(a_damaged_log_is_passed_over) {
    leave_log_and("save");
    CHECK_INT(program_shell("sed -i s/slot=1/slot=0/ data/raydelve/saves/7.log").status, 0);
    check_resumes(7, 0, "The rules have changed");
}
