#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum { BATCHES = 9, CELL_SIZE = 64 };
static const double BATCH_SECONDS = 0.02;

static void print_cells(const char *what, const char *ours, const char *peer, const char *theirs,
                        const char *ratio) {
    printf("| %-56s | %9s | %-18s | %9s | %7s |\n", what, ours, peer, theirs, ratio);
    fflush(stdout);
}

__attribute__((constructor)) static void print_heading(void) {
    print_cells("Work", "raydelve", "Peer", "Theirs", "Lead");
    print_cells("---", "---:", "---", "---:", "---:");
}

static int decimals_for(double value) {
    return value < 10 ? 2 : value < 100 ? 1 : 0;
}

static const char *with_unit(double value, Unit unit, char text[CELL_SIZE]) {
    enum { PREFIXES = 4 };
    static const struct {
        double smallest, step;
        const char *names[PREFIXES];
    } units[] = {[UNIT_SECONDS] = {1e-9, 1000, {"ns", "us", "ms", "s"}},
                 [UNIT_BYTES] = {1, 1024, {"B", "KiB", "MiB", "GiB"}}};
    int32_t prefix = 0;
    for (value /= units[unit].smallest; value >= 1000 && prefix < PREFIXES - 1; prefix++)
        value /= units[unit].step;
    snprintf(text, CELL_SIZE, "%.*f %s", decimals_for(value), value, units[unit].names[prefix]);
    return text;
}

void bench_report(Row row) {
    char ours[CELL_SIZE], peer[CELL_SIZE] = "", theirs[CELL_SIZE] = "", ratio[CELL_SIZE] = "";
    if (row.peer) {
        const double lead = row.theirs / row.ours;
        snprintf(peer, sizeof peer, "%s%s", row.peer, row.quoted ? " (quoted)" : "");
        with_unit(row.theirs, row.unit, theirs);
        snprintf(ratio, sizeof ratio, "%.*fx", decimals_for(lead), lead);
    }
    print_cells(row.what, with_unit(row.ours, row.unit, ours), peer, theirs, ratio);
}

void bench_missing(const char *peer, const char *package) {
    fprintf(stderr, "%s is not installed, and is left out; Debian has it as %s\n", peer, package);
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

double bench_clock(void) {
    struct timespec own;
    struct rusage children;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &own);
    getrusage(RUSAGE_CHILDREN, &children);
    return (double)own.tv_sec + (double)own.tv_nsec / 1e9 + seconds_of(children.ru_utime) +
           seconds_of(children.ru_stime);
}

typedef struct {
    Work work;
    int32_t round, calls;
    double seconds[BATCHES];
} Timer;

static double run_batch(Timer *timer) {
    const double start = bench_clock();
    for (int32_t i = 0; i < timer->calls; i++)
        timer->work.run(timer->work.context, timer->round++);
    return (bench_clock() - start) / timer->calls;
}

/* Warms the work up while finding how many calls fill a batch. */
static Timer timer_for(Work work) {
    Timer timer = {.work = work, .calls = 1};
    while (run_batch(&timer) * timer.calls < BATCH_SECONDS)
        timer.calls *= 2;
    return timer;
}

static int by_size(const void *a, const void *b) {
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median(Timer *timer) {
    qsort(timer->seconds, BATCHES, sizeof *timer->seconds, by_size);
    return timer->seconds[BATCHES / 2];
}

double bench_time(Work work) {
    Timer timer = timer_for(work);
    for (int32_t i = 0; i < BATCHES; i++)
        timer.seconds[i] = run_batch(&timer);
    return median(&timer);
}

void bench_race(const char *what, Work ours, const char *peer, Work theirs) {
    if (!theirs.run) {
        bench_report((Row){.what = what, .ours = bench_time(ours)});
        return;
    }
    Timer us = timer_for(ours), them = timer_for(theirs);
    for (int32_t i = 0; i < BATCHES; i++) {
        us.seconds[i] = run_batch(&us);
        them.seconds[i] = run_batch(&them);
    }
    bench_report((Row){.what = what, .ours = median(&us), .peer = peer, .theirs = median(&them)});
}
