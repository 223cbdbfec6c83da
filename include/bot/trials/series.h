/* Trials of a range of seeds, on many threads. */
#ifndef BOT_TRIALS_SERIES_H
#define BOT_TRIALS_SERIES_H

#include "base/parallel.h"
#include "bot/trials/trial.h"

/* Prints a line for each of the job's seeds and, as text, a summary if there are several. The job
 * gives the range, the threads and the streams. */
bool trial_series_run(Job job, Policy policy, TrialFormat format, Failure *failure);

#endif
