/* Benchmarks run under the test harness: each TEST in this folder measures something, checks that
 * the work was really done, and prints rows of one Markdown table. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include "test.h"

/* One piece of work, done once a call. `round` counts the calls, for use as a seed. */
typedef struct {
    void (*run)(void *context, int32_t round);
    void *context;
} Work;

/* In every unit, less is better. */
typedef enum { UNIT_SECONDS, UNIT_BYTES } Unit;

typedef struct {
    const char *what;
    Unit unit;
    double ours;
    const char *peer; /* NULL if there is none, or it is not installed */
    double theirs;
    bool quoted; /* the peer's figure is from an earlier measurement, not from this run */
} Row;

void bench_report(Row row);

/* Says that the next rows go without a peer, and which Debian package provides it. */
void bench_missing(const char *peer, const char *package);

/* CPU seconds that this process, and the children it has waited for, have used so far. */
double bench_clock(void);

/* CPU seconds a call: the median of several batches, after one to warm up. */
double bench_time(Work work);

/* Times both in alternate batches, so that they share the machine's moods, and prints the row.
 * If `theirs.run` is NULL, the row has no peer. */
void bench_race(const char *what, Work ours, const char *peer, Work theirs);

#endif
