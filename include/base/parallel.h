/* A thread pool over a range of seeds. Results come in seed order, in bounded memory. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include "base/failure.h"

#include <stdint.h>
#include <stdio.h>

typedef struct {
    uint64_t first, count;
    uint64_t limit;  /* stop once this many seeds have printed something; 0 for no limit */
    int32_t threads; /* 0 for one a core */
    int32_t batch;   /* seeds that a thread takes at a time: about a millisecond's work or more */
    FILE *out;       /* a failed write ends the job, and is left for the caller to report */
    FILE *progress;  /* a terminal, for a line that is gone at the end; or NULL */
    void *context;

    /* Working memory, one for each thread. Both may be NULL. */
    void *(*new_scratch)(void);
    void (*free_scratch)(void *scratch);

    /* Runs on any thread. It prints to `text`, and fills in `result_size` bytes of `result`. */
    void (*work)(const void *context, void *scratch, uint64_t seed, FILE *text, void *result);
    size_t result_size;

    /* Runs on the caller's thread, in seed order. It may be NULL. */
    void (*tally)(void *context, const void *result);
} Job;

typedef struct {
    uint64_t done;    /* seeds, from the first on, whose text is whole in the output */
    uint64_t printed; /* those of them that printed something */
} Progress;

/* Ctrl-C, TERM and HUP end the job between two seeds, with a failure that names the next. It fails
 * too if memory runs out. One job may run at a time. */
bool parallel_run(const Job *job, Progress *progress, Failure *failure);

#endif
