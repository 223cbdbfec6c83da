/* What `scout` and `bot` share: a job over the command line's seeds, and the end of its output. */
#ifndef CLI_SEED_JOB_H
#define CLI_SEED_JOB_H

#include "base/parallel.h"
#include "cli/args.h"
#include "cli/output.h"

/* The range, the threads and the streams; the caller adds the work. */
Job seed_job(const Args *args, FILE *out);

/* Closes the output. A job that has not `finished` leaves a file that it was replacing as it was.
 * Returns false if the job or the writing failed. */
bool seed_job_close(Output *output, bool finished, Failure *failure);

#endif
