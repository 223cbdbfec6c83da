/* Trials of a range of seeds, on many threads. */
#ifndef BOT_TRIALS_SERIES_H
#define BOT_TRIALS_SERIES_H

#include "base/parallel.h"
#include "bot/trials/breakdown.h"

typedef struct {
    Policy policy;
    Start least, most; /* each seed is played with every trade and rank from one to the other */
    uint32_t by;       /* a bit for each By */
    TrialFormat format;
    uint32_t without; /* a bit for each Trick */
} SeriesOptions;

/* Prints a line for each run, or else the tables that `by` asks for; and as text, a summary if
 * there are several runs. The job gives the range, the threads and the streams. */
bool trial_series_run(Job job, SeriesOptions options, Failure *failure);

#endif
