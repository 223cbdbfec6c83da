/* Saves, recordings and scores, on one whole winning run of the careful bot. */
#include "bench/bench.h"

#include "store/recording.h"
#include "store/scores/file.h"
#include "support/program.h"
#include "support/stored.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_SEED = 5000, SCORES = 10000, TRIES = 21 };

static void report(const char *what, Unit unit, double figure) {
    bench_report((Row){.what = what, .unit = unit, .ours = figure});
}

static double larger(double a, double b) {
    return a > b ? a : b;
}

static void fill_score_file(void) {
    Bytes text = {0};
    for (int32_t i = 0; i < SCORES; i++) {
        Score score = {.origin = {.started = 1798848000, .release = "1.0.0"},
                       .seed.value = (uint64_t)i * 99991,
                       .phase = PHASE_DEAD,
                       .cause = "keg ram",
                       .depth = 1 + i % LAST_DEPTH,
                       .turns = i * 7919 % 5000,
                       .played = 1798848000 + (uint64_t)i * 3600};
        snprintf(score.origin.name, sizeof score.origin.name, "%d-20270102-0a1b2c3d", i);
        score_encode(score, NULL, &text);
    }
    stored_write(scores_path().text, bytes_from(&text, 0));
    free(text.items);
}

/* The mean time to lock, read, check and restore. Closing, which syncs, is not counted. */
static double time_resuming(uint64_t seed) {
    double total = 0;
    for (int32_t i = 0; i < TRIES; i++) {
        Events events;
        const double start = bench_clock();
        SavedRun *run = run_open(&(Seed){.value = seed}, (Start){0}, &events, &(Failure){0});
        total += bench_clock() - start;
        CHECK(run && run_was_resumed(run));
        stored_close(run);
    }
    return total / (double)TRIES;
}

static void save_a_change(void *run, int32_t round) {
    run_game(run)->view.turn = round;
    run_save(run);
    CHECK(run_take_notice(run) == NULL);
}

static double slowest_seek(Recording *recording) {
    double slowest = 0;
    for (int32_t frame = recording_length(recording) - 1; frame >= 0; frame--) {
        const double start = bench_clock();
        recording_frame(recording, frame);
        slowest = larger(slowest, bench_clock() - start);
    }
    return slowest;
}

static void open_recording(void *path, int32_t round) {
    (void)round;
    Recording *recording = recording_open(path, &(Failure){0});
    CHECK(recording != NULL);
    recording_free(recording);
}

static void run_program(void *arguments, int32_t round) {
    (void)round;
    CHECK_INT(program_run("", arguments).status, 0);
}

static void report_recording(void) {
    Path path;
    CHECK(recording_find(NULL, &path));
    Recording *recording = recording_open(path.text, &(Failure){0});
    char what[64];
    snprintf(what, sizeof what, "Recording of a winning run, %d frames",
             recording_length(recording));
    report(what, UNIT_BYTES, (double)slice_size(stored_read(path.text)));
    report("Open that recording", UNIT_SECONDS, bench_time((Work){open_recording, path.text}));
    report("Seek in it, the slowest frame", UNIT_SECONDS, slowest_seek(recording));
    recording_free(recording);
    const char *export[] = {"replay", "-o", "run.cast", NULL};
    report("`replay -o run.cast` of it", UNIT_SECONDS, bench_time((Work){run_program, export}));
}

TEST(saving_and_resuming) {
    const uint64_t seed = stored_winning_seed(FIRST_SEED);
    double resuming = 0, saving = 0;
    fill_score_file();
    for (int32_t depth = 1; depth <= LAST_DEPTH; depth++) {
        SavedRun *run = stored_open(seed);
        stored_play(run, POLICY_CAREFUL, depth);
        if (depth == LAST_DEPTH)
            saving = bench_time((Work){save_a_change, run});
        stored_close(run);
        resuming = larger(resuming, time_resuming(seed));
    }
    report("A whole save, at depth 13", UNIT_SECONDS, saving);
    report("Resume, the slowest depth, beside 10,000 scores", UNIT_SECONDS, resuming);
}

TEST(recording_a_whole_run) {
    SavedRun *run = stored_open(stored_winning_seed(FIRST_SEED));
    stored_play(run, POLICY_CAREFUL, LAST_DEPTH + 1);
    CHECK_INT(stored_view(run)->phase, PHASE_WON);
    stored_close(run);
    report_recording();
}

TEST(many_scores) {
    fill_score_file();
    const char *table[] = {"scores", NULL}, *json[] = {"scores", "--format", "json", NULL};
    report("`scores`, 10,000 runs", UNIT_SECONDS, bench_time((Work){run_program, table}));
    report("`scores --format json`, 10,000 runs", UNIT_SECONDS,
           bench_time((Work){run_program, json}));
}
