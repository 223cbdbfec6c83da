/* Seed search: lists what seeds hold, or finds the seeds that meet conditions. */
#ifndef SCOUT_SEARCH_H
#define SCOUT_SEARCH_H

#include "base/parallel.h"
#include "scout/condition.h"

typedef enum { SCOUT_TEXT, SCOUT_JSON, SCOUT_CSV } ScoutFormat;

typedef struct {
    ScoutFormat format;
    int32_t deepest; /* the last depth that is printed */
    int32_t condition_count;
    Condition conditions[MAX_CONDITIONS];
    int32_t order[MAX_CONDITIONS]; /* of testing: the cheapest first */
} Scout;

/* Parses up to MAX_CONDITIONS conditions; with none, every seed matches. A `depth` of 0 prints as
 * deep as the conditions look. */
bool scout_init(Scout *scout, const char *const conditions[], int32_t count, int32_t depth,
                ScoutFormat format, Failure *failure);

/* Prints the matches among the job's seeds. The job gives the range, the threads and the streams.
 */
bool scout_run(Scout *scout, Job job, Progress *progress, Failure *failure);

#endif
