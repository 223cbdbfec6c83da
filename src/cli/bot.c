/* `raydelve bot`: lets the computer play a range of seeds. */
#include "bot_summary.h"
#include "bot_watch.h"
#include "cli/commands.h"
#include "seed_job.h"

enum { RUNS_A_BATCH = 2 };

typedef struct {
    Policy policy;
    Format format;
    Summary summary; /* for the caller's thread alone */
} Series;

static void play_seed(const void *context, void *scratch, uint64_t seed, FILE *text, void *place) {
    (void)scratch;
    const Series *series = context;
    Result *result = place;
    Trial trial;
    trial_start(&trial, &(Seed){.value = seed}, series->policy);
    while (!trial_is_over(&trial))
        trial_step(&trial);
    *result = trial_result(&trial);
    trial_free(&trial);
    result_print(text, series->format, seed, *result);
}

static void tally(void *series, const void *result) {
    summary_add(&((Series *)series)->summary, *(const Result *)result);
}

static bool play_series(const Call *call, FILE *out, Failure *failure) {
    Series series = {.policy = call->policy, .format = call->format};
    Job job = seed_job(call, out);
    job.batch = RUNS_A_BATCH;
    job.context = &series;
    job.work = play_seed;
    job.result_size = sizeof(Result);
    job.tally = tally;
    Progress progress;
    const bool finished = parallel_run(&job, &progress, failure);
    if (call->format == FORMAT_TEXT && progress.done > 1)
        summary_print(out, &series.summary, call->policy);
    return finished;
}

bool run_bot(const Call *call, Failure *failure) {
    Output output;
    if (!output_open(&output, call->output, failure))
        return false;
    const bool finished =
        (call->given[OPTION_WATCH] ? bot_watch : play_series)(call, output.stream, failure);
    return seed_job_close(&output, finished, failure);
}
