#include "seed_job.h"

#include <unistd.h>

Job seed_job(const Args *args, FILE *out) {
    return (Job){.first = args->seed.value,
                 .count = args->count,
                 .limit = args->limit,
                 .threads = args->threads,
                 .out = out,
                 .progress = isatty(STDERR_FILENO) ? stderr : NULL};
}

bool seed_job_close(Output *output, bool finished, Failure *failure) {
    if (finished || !output->replacing)
        return output_finish(output, failure) && finished;
    output_cancel(output);
    return fail(
        failure,
        "stopped early, so %.200s was not written; to keep part of a job, use > in place of -o",
        output->name);
}
