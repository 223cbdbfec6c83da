#include "base/parallel.h"
#include "test.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>

typedef struct {
    uint64_t next;         /* the seed that must be tallied next */
    uint64_t interrupt_at; /* 0 for never */
} Tally;

static void print_sevens(const void *context, void *scratch, uint64_t seed, FILE *text,
                         void *result) {
    (void)context, (void)scratch;
    if (seed % 7 == 0)
        fprintf(text, "%" PRIu64 " ", seed);
    memcpy(result, &seed, sizeof seed);
}

static void check_order(void *context, const void *result) {
    Tally *tally = context;
    CHECK(*(const uint64_t *)result == tally->next++);
    if (tally->interrupt_at && tally->next == tally->interrupt_at)
        raise(SIGINT);
}

typedef struct {
    bool finished;
    Progress progress;
    Failure failure;
    char text[4096];
} Sevens;

static Sevens run_sevens(Job job, uint64_t interrupt_at) {
    Sevens sevens = {0};
    Tally tally = {job.first, interrupt_at};
    if (!job.out)
        job.out = fmemopen(sevens.text, sizeof sevens.text, "w");
    job.context = &tally;
    job.work = print_sevens;
    job.result_size = sizeof(uint64_t);
    job.tally = check_order;
    sevens.finished = parallel_run(&job, &sevens.progress, &sevens.failure);
    fclose(job.out);
    CHECK(tally.next == job.first + sevens.progress.done);
    return sevens;
}

TEST(results_come_in_order_whatever_the_threads) {
    char expected[4096] = "";
    for (int32_t seed = 7, length = 0; seed < 2005; seed += 7)
        length += snprintf(expected + length, sizeof expected - (size_t)length, "%d ", seed);
    for (int32_t threads = 0; threads <= 9; threads++) {
        const Job job = {.first = 5, .count = 2000, .threads = threads, .batch = 1 + 3 * threads};
        const Sevens sevens = run_sevens(job, 0);
        CHECK(sevens.finished);
        CHECK_TEXT(sevens.text, expected);
        CHECK_INT(sevens.progress.printed, 286);
    }
}

TEST(a_limit_ends_an_endless_job_at_that_very_seed) {
    const Sevens sevens =
        run_sevens((Job){.count = UINT64_MAX, .limit = 3, .threads = 4, .batch = 50}, 0);
    CHECK(sevens.finished);
    CHECK_TEXT(sevens.text, "0 7 14 ");
    CHECK_INT(sevens.progress.done, 15);
}

TEST(a_job_can_end_on_the_last_seed_of_all) {
    const Sevens sevens = run_sevens((Job){.first = UINT64_MAX - 2, .count = 3, .batch = 2}, 0);
    CHECK_TEXT(sevens.text, "18446744073709551614 ");
    CHECK_INT(sevens.progress.done, 3);
}

TEST(an_interrupted_job_says_where_to_go_on) {
    const Sevens sevens =
        run_sevens((Job){.first = 10, .count = UINT32_MAX, .threads = 3, .batch = 10}, 25);
    CHECK(!sevens.finished);
    CHECK_TEXT(sevens.text, "14 21 28 ");
    CHECK_TEXT(sevens.failure.text, "interrupted after 20 seeds; to go on, start from seed 30");
}

TEST(a_failed_write_ends_an_endless_job) {
    FILE *unwritable = fopen("/dev/null", "r"); /* on musl, a full fmemopen stream is no error */
    const Sevens sevens =
        run_sevens((Job){.count = UINT64_MAX, .batch = 100, .out = unwritable}, 0);
    CHECK(sevens.progress.done < 100000);
}
