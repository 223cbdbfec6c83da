/* What a run leaves behind when it ends. */
#include "runs.h"

#include "base/version.h"
#include "store/scores/file.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static Failure failure;

TEST(a_death_leaves_one_score_a_report_and_no_save) {
    SavedRun *run = stored_open(42);
    stored_play(run, POLICY_RECKLESS, LAST_DEPTH + 1);
    const View *view = stored_view(run);
    CHECK_INT(view->phase, PHASE_DEAD);
    run_save(run);
    run_save(run);
    const char *report = stored_read(run_report_path(run)).start;
    const Journal *journal = run_journal(run);
    CHECK_HAS(report, "raydelve " RELEASE ", dungeon version ");
    CHECK_HAS(report, "Seed     42\nTrade    mason\nResult   killed by ");
    CHECK_HAS(strstr(report, "Result"), kind_info(view->cause)->name);
    CHECK_HAS(report, "The way down\n   1   Tithe Cellars\n");
    CHECK_HAS(strstr(report, "Pack"), kind_info(view->hero.weapon.kind)->name);
    CHECK_HAS(report, journal_line(journal, journal_count(journal) - 1)->text);
    CHECK_HAS(strstr(report, "Final map"), "@");
    CHECK_HAS(strstr(report, "Final map"), "\n  ' open door\n");
    stored_close(run);
    CHECK_INT(stored_scores(PHASE_DEAD), 1);
    CHECK_INT(stored_count("saves"), 0);
    check_resumes(42, 0, "");
}

TEST(runs_that_end_alike_each_get_a_score) {
    for (int32_t i = 0; i < 3; i++) {
        SavedRun *run = stored_open(42);
        stored_do(run, COMMAND_ABANDON);
        stored_close(run);
    }
    CHECK_INT(stored_scores(PHASE_ABANDONED), 3);
    CHECK_INT(stored_count("reports"), 3);
}

TEST(an_old_save_cannot_bring_back_a_run_that_has_ended) {
    SavedRun *run = stored_open(42);
    wait_turns(run, 2);
    const Slice alive = stored_read(copy_path("save").text);
    stored_do(run, COMMAND_ABANDON);
    stored_close(run);
    stored_write(copy_path("save").text, alive);
    CHECK_INT(stored_scores(PHASE_PLAYING), 0);
    check_resumes(42, 0, "");
}

TEST(an_ending_that_cannot_be_scored_is_kept_until_it_can) {
    SavedRun *run = stored_open(42);
    wait_turns(run, 1);
    CHECK(mkdir(scores_path().text, S_IRWXU) == 0);
    stored_do(run, COMMAND_ABANDON);
    CHECK_HAS(notice_of(run), "Cannot write the score");
    CHECK(!run_close(run, &failure));
    CHECK_REFUSED(RUN("42", "--plain"), 1, "has ended");
    CHECK(latest_seed() != 42);

    CHECK(rmdir(scores_path().text) == 0);
    CHECK_INT(stored_scores(PHASE_ABANDONED), 1);
    check_resumes(42, 0, "");
    CHECK_INT(stored_scores(PHASE_ABANDONED), 1);
}
