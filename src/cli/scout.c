/* `raydelve scout`: lists what seeds hold, or finds the seeds that meet conditions. */
#include "cli/commands.h"
#include "scout_print.h"
#include "seed_job.h"

#include <inttypes.h>

enum {
    LEVELS_A_BATCH = 100,
    /* A search with no --count still ends, even if nothing can meet it. */
    DEFAULT_SEARCH = 1000000,
    DEFAULT_MATCHES = 10,
};

typedef struct {
    Format format;
    int32_t deepest; /* that is printed */
    int32_t condition_count;
    Condition conditions[MAX_FINDS];
    int32_t order[MAX_FINDS]; /* those that need the fewest levels made come first */
} Scout;

static int32_t span(const Condition *condition) {
    return condition->last - condition->first;
}

static void put_in_order(Scout *scout, int32_t newest) {
    const Condition *conditions = scout->conditions;
    int32_t place = newest;
    for (; place > 0 && span(&conditions[scout->order[place - 1]]) > span(&conditions[newest]);
         place--)
        scout->order[place] = scout->order[place - 1];
    scout->order[place] = newest;
}

static bool read_call(const Call *call, Scout *scout, Failure *failure) {
    const int32_t deepest = call->given[OPTION_DEPTH] ? call->depth : LAST_DEPTH;
    *scout = (Scout){.format = call->format, .condition_count = call->find_count};
    for (int32_t i = 0; i < call->find_count; i++) {
        if (!condition_parse(call->finds[i], deepest, &scout->conditions[i], failure))
            return false;
        put_in_order(scout, i);
        scout->deepest = max32(scout->deepest, scout->conditions[i].last);
    }
    if (!call->find_count || call->given[OPTION_DEPTH])
        scout->deepest = deepest;
    return true;
}

static void scout_seed(const void *context, void *survey, uint64_t seed, FILE *text, void *result) {
    (void)result;
    const Scout *scout = context;
    for (int32_t i = 0; i < scout->condition_count; i++)
        if (!condition_holds(&scout->conditions[scout->order[i]], survey, seed))
            return;
    if (scout->format == FORMAT_JSON)
        scout_print_json(text, survey, seed, scout->deepest);
    else if (scout->format == FORMAT_CSV)
        scout_print_csv(text, survey, seed, scout->deepest);
    else if (scout->condition_count)
        scout_print_match(text, survey, seed, scout->conditions, scout->condition_count);
    else
        scout_print_text(text, survey, seed, scout->deepest);
}

static void *new_survey(void) {
    return survey_new();
}

static void free_survey(void *survey) {
    survey_free(survey);
}

static Job job_for(const Call *call, Scout *scout, FILE *out) {
    Job job = seed_job(call, out);
    job.batch = LEVELS_A_BATCH / max32(scout->deepest, 1);
    job.context = scout;
    job.new_scratch = new_survey;
    job.free_scratch = free_survey;
    job.work = scout_seed;
    if (call->find_count && !call->given[OPTION_SEED_COUNT]) {
        job.count =
            UINT64_MAX - job.first < DEFAULT_SEARCH ? UINT64_MAX - job.first + 1 : DEFAULT_SEARCH;
        job.limit = call->limit ? call->limit : DEFAULT_MATCHES;
    }
    return job;
}

static void sum_up(const Job *job, const Progress *progress) {
    fprintf(stderr, "%" PRIu64 " of the %" PRIu64 " seeds from %" PRIu64 " match%s.",
            progress->printed, progress->done, job->first, progress->printed == 1 ? "es" : "");
    fputs(progress->done < job->count ? " A higher --limit finds more.\n"
          : progress->printed         ? "\n"
                                      : " Ask for less, or raise --count.\n",
          stderr);
}

bool run_scout(const Call *call, Failure *failure) {
    Scout scout;
    Output output;
    if (!read_call(call, &scout, failure) || !output_open(&output, call->output, failure))
        return false;
    if (call->format == FORMAT_CSV)
        fputs(SCOUT_CSV_HEADING, output.stream);
    const Job job = job_for(call, &scout, output.stream);
    Progress progress;
    const bool finished = parallel_run(&job, &progress, failure);
    const bool unread = output_is_stopped(&output);
    if (!seed_job_close(&output, finished, failure))
        return false;
    if (call->find_count && !unread && (job.progress || !progress.printed))
        sum_up(&job, &progress);
    return true;
}
