#include "bot/trials/series.h"

#include "bot/trials/summary.h"

enum { RUNS_PER_BATCH = 2 };

typedef struct {
    Policy policy;
    TrialFormat format;
    TrialSummary summary; /* for the caller's thread alone */
} Series;

static void play_seed(const void *context, void *scratch, uint64_t seed, FILE *text, void *place) {
    (void)scratch;
    const Series *series = context;
    TrialResult *result = place;
    Trial trial;
    trial_start(&trial, &(Seed){.value = seed}, series->policy);
    while (!trial_is_over(&trial))
        trial_step(&trial);
    *result = trial_result(&trial);
    trial_free(&trial);
    trial_result_print(text, series->format, seed, *result);
}

static void tally(void *series, const void *result) {
    trial_summary_add(&((Series *)series)->summary, *(const TrialResult *)result);
}

bool trial_series_run(Job job, Policy policy, TrialFormat format, Failure *failure) {
    Series series = {.policy = policy, .format = format};
    job.batch = RUNS_PER_BATCH;
    job.context = &series;
    job.work = play_seed;
    job.result_size = sizeof(TrialResult);
    job.tally = tally;
    Progress progress;
    const bool finished = parallel_run(&job, &progress, failure);
    if (format == TRIAL_TEXT && progress.done > 1)
        trial_summary_print(job.out, &series.summary, policy);
    return finished;
}
