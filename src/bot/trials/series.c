#include "bot/trials/series.h"

#include "base/memory.h"
#include "bot/trials/summary.h"

#include <stdlib.h>

typedef struct {
    SeriesOptions options;
    /* For the caller's thread alone. */
    TrialSummary summary;
    Breakdown breakdown;
} Series;

static int32_t runs_a_seed(const SeriesOptions *options) {
    return (options->most.trade - options->least.trade + 1) *
           (options->most.rank - options->least.rank + 1);
}

static TrialResult play(uint64_t seed, const SeriesOptions *options, Start start) {
    Trial trial;
    trial_start(&trial, &(Seed){.value = seed}, options->policy, start);
    bot_forbid(trial.bot, options->without);
    while (!trial_is_over(&trial))
        trial_step(&trial);
    const TrialResult result = trial_result(&trial);
    trial_free(&trial);
    return result;
}

static void play_seed(const void *context, void *scratch, uint64_t seed, FILE *text, void *place) {
    (void)scratch;
    const SeriesOptions *options = &((const Series *)context)->options;
    TrialResult *result = place;
    for (int32_t trade = options->least.trade; trade <= options->most.trade; trade++)
        for (int32_t rank = options->least.rank; rank <= options->most.rank; rank++, result++) {
            *result = play(seed, options, (Start){.trade = trade, .rank = rank});
            if (!options->by)
                trial_result_print(text, options->format, seed, result);
        }
}

static void tally(void *context, const void *place) {
    Series *series = context;
    const TrialResult *results = place;
    for (int32_t i = 0; i < runs_a_seed(&series->options); i++) {
        trial_summary_add(&series->summary, &results[i]);
        breakdown_add(&series->breakdown, &results[i]);
    }
}

bool trial_series_run(Job job, SeriesOptions options, Failure *failure) {
    Series *series = memory_new(1, sizeof *series);
    series->options = options;
    job.batch = 1;
    job.context = series;
    job.work = play_seed;
    job.result_size = (size_t)runs_a_seed(&options) * sizeof(TrialResult);
    job.tally = tally;
    Progress progress;
    const bool finished = parallel_run(&job, &progress, failure);
    const bool as_text = options.format == TRIAL_TEXT;
    for (By by = 0; by < BY_COUNT && progress.done > 0; by++)
        if (options.by >> by & 1) {
            fputs(as_text && options.by % (1U << by) ? "\n" : "", job.out);
            breakdown_print(job.out, options.format, &series->breakdown, by);
        }
    if (as_text && series->summary.runs > 1)
        trial_summary_print(job.out, &series->summary, options.policy);
    free(series);
    return finished;
}
