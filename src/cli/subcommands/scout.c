/* `raydelve scout`: lists what seeds hold, or finds the seeds that meet conditions. */
#include "cli/commands.h"
#include "scout/search.h"
#include "seed_job.h"

#include <inttypes.h>

/* A search with no --count still ends, even if nothing can match. */
enum { DEFAULT_SEARCH = 1000000, DEFAULT_MATCHES = 10 };

static const ScoutFormat SCOUT_FORMATS[FORMAT_COUNT] = {
    [FORMAT_TEXT] = SCOUT_TEXT, [FORMAT_JSON] = SCOUT_JSON, [FORMAT_CSV] = SCOUT_CSV};

static Job search_job(const Args *args, FILE *out) {
    Job job = seed_job(args, out);
    if (args->find_count && !args->given[OPTION_SEED_COUNT]) {
        job.count =
            UINT64_MAX - job.first < DEFAULT_SEARCH ? UINT64_MAX - job.first + 1 : DEFAULT_SEARCH;
        job.limit = args->limit ? args->limit : DEFAULT_MATCHES;
    }
    return job;
}

static void print_match_count(const Job *job, const Progress *progress) {
    fprintf(stderr, "%" PRIu64 " of the %" PRIu64 " seeds from %" PRIu64 " match%s.",
            progress->printed, progress->done, job->first, progress->printed == 1 ? "es" : "");
    fputs(progress->done < job->count ? " A higher --limit finds more.\n"
          : progress->printed         ? "\n"
                                      : " Ask for less, or raise --count.\n",
          stderr);
}

bool run_scout(const Args *args, Failure *failure) {
    const int32_t depth = args->given[OPTION_DEPTH] ? args->depth : 0;
    Scout scout;
    Output output;
    if (!scout_init(&scout, args->finds, args->find_count, depth, SCOUT_FORMATS[args->format],
                    failure) ||
        !output_open(&output, args->output, failure))
        return false;
    const Job job = search_job(args, output.stream);
    Progress progress;
    const bool finished = scout_run(&scout, job, &progress, failure);
    const bool unread = output_is_stopped(&output);
    if (!seed_job_close(&output, finished, failure))
        return false;
    if (args->find_count && !unread && (job.progress || !progress.printed))
        print_match_count(&job, &progress);
    return true;
}
