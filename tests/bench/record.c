/* Starting the game, and opening the record, with many runs behind them and with none. */
#include "bench/bench.h"

#include "store/history.h"
#include "store/record.h"
#include "store/scores/file.h"
#include "support/program.h"
#include "support/stored.h"

#include <stdio.h>
#include <stdlib.h>

enum { RUNS = 10000, RUNS_A_DAY = 10, FIRST_DAY = 19800, DAY_SECONDS = 86400 };

/* Each has the kills of a real winning run, which is the longest that a line gets. */
static ScoreLists lists_of_a_win(void) {
    SavedRun *run = stored_open(stored_winning_seed(1));
    stored_play(run, POLICY_CAREFUL, LAST_DEPTH + 1);
    EACH_KIND(kind)
        run_tally(run)->new_kinds[kind] = true;
    stored_close(run);
    Slice text = stored_read(scores_path().text), line;
    ScoreLists lists;
    CHECK(take_tidy_line(&text, &line) && score_decode(line, &(Score){0}, &lists) == SAVE_SOUND);
    return lists;
}

/* The first run of each day is its daily. */
static void add_runs(ScoreLists lists) {
    Bytes scores = {0}, history = {0};
    bytes_set(&scores, stored_read(scores_path().text));
    for (int32_t i = 1; i < RUNS; i++) {
        const int64_t now = (int64_t)(FIRST_DAY + i / RUNS_A_DAY) * DAY_SECONDS + i;
        Score score = {.origin = {.started = (uint64_t)now, .dungeon_version = 3},
                       .seed = i % RUNS_A_DAY ? (Seed){.value = (uint64_t)i} : seed_daily(now),
                       .start = start_daily(now),
                       .phase = PHASE_DEAD,
                       .cause = "keg ram",
                       .depth = 1 + i % LAST_DEPTH,
                       .played = (uint64_t)now};
        snprintf(score.origin.name, sizeof score.origin.name, "%d-20270102-0a1b2c3d", i * 99991);
        score_encode(score, &lists, &scores);
        bytes_add_text(&history, "\n");
        bytes_add_text(&history, score.origin.name);
    }
    stored_write(scores_path().text, bytes_from(&scores, 0));
    stored_write(history_path().text, bytes_from(&history, 0));
    free(scores.items);
    free(history.items);
}

static void run_program(void *arguments, int32_t round) {
    (void)round;
    CHECK_INT(program_run("", arguments).status, 0);
}

static void count_all_scores(void *context, int32_t round) {
    (void)context, (void)round;
    Record record;
    CHECK(record_read(&record) == RECORD_SOUND && record.totals.all.runs == RUNS);
    record_free(&record);
}

static void report(const char *what, Work work) {
    bench_report((Row){.what = what, .unit = UNIT_SECONDS, .ours = bench_time(work)});
}

TEST(the_record_of_many_runs) {
    const char *resume[] = {"--plain", NULL}, *print[] = {"record", NULL};
    report("`--plain`: resume and quit, with no runs behind it", (Work){run_program, resume});
    add_runs(lists_of_a_win());
    CHECK(record_update(NULL));
    report("The same, with 10,000", (Work){run_program, resume});
    report("`record`, 10,000 runs", (Work){run_program, print});
    CHECK(remove(record_path().text) == 0);
    report("Rebuild that record from the scores", (Work){count_all_scores, NULL});
}
