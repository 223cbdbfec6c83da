/* Workers fill a ring buffer of batches, and the caller's thread empties it in order. A worker that
 * gets a whole ring ahead waits, which bounds the memory. */
#include "base/parallel.h"

#include "base/geom.h"
#include "base/interrupts.h"
#include "base/memory.h"
#include "base/threads.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { BATCHES_PER_THREAD = 8, NANOSECONDS = 1000000000, TICK_NANOSECONDS = NANOSECONDS / 5 };

typedef struct {
    bool ready;
    bool whole; /* false if memory ran out */
    int32_t count;
    FILE *stream; /* writes to `text` */
    char *text;
    size_t length;
    size_t *ends; /* of each seed's text */
    char *results;
} Batch;

typedef struct {
    const Job *job;
    Batch *ring;
    uint64_t ring_size;

    pthread_mutex_t lock; /* guards these, and each batch's `ready` */
    pthread_cond_t filled, emptied;
    uint64_t seeds_claimed, batches_claimed, batches_emptied;
    bool ending;

    Progress progress; /* the rest belongs to the caller's thread */
    bool out_of_memory;
    int64_t next_tick;
    int shown_width;
} Pool;

/* Returns NULL when there is no more to do. */
static Batch *claim_batch(Pool *pool, uint64_t *first) {
    const Job *job = pool->job;
    Batch *batch = NULL;
    pthread_mutex_lock(&pool->lock);
    while (!pool->ending && pool->batches_claimed - pool->batches_emptied == pool->ring_size)
        pthread_cond_wait(&pool->emptied, &pool->lock);
    const uint64_t left = job->count - pool->seeds_claimed;
    if (!pool->ending && left) {
        batch = &pool->ring[pool->batches_claimed++ % pool->ring_size];
        batch->count = left < (uint64_t)job->batch ? (int32_t)left : job->batch;
        *first = job->first + pool->seeds_claimed;
        pool->seeds_claimed += (uint64_t)batch->count;
    }
    pthread_mutex_unlock(&pool->lock);
    return batch;
}

static bool run_batch(const Job *job, Batch *batch, uint64_t first, void *scratch) {
    if (!batch->stream) {
        batch->stream = open_memstream(&batch->text, &batch->length);
        if (!batch->stream)
            return false;
        batch->ends = memory_new(job->batch, sizeof *batch->ends);
        batch->results = memory_new(job->batch, job->result_size + 1);
    }
    rewind(batch->stream);
    for (size_t i = 0; i < (size_t)batch->count; i++) {
        job->work(job->context, scratch, first + i, batch->stream,
                  batch->results + i * job->result_size);
        batch->ends[i] = (size_t)ftell(batch->stream);
    }
    return fflush(batch->stream) == 0 && !ferror(batch->stream);
}

static void *run_worker(void *argument) {
    Pool *pool = argument;
    const Job *job = pool->job;
    void *scratch = job->new_scratch ? job->new_scratch() : NULL;
    uint64_t first = 0;
    for (Batch *batch; (batch = claim_batch(pool, &first)) != NULL;) {
        batch->whole = run_batch(job, batch, first, scratch);
        pthread_mutex_lock(&pool->lock);
        batch->ready = true;
        pthread_cond_signal(&pool->filled);
        pthread_mutex_unlock(&pool->lock);
    }
    if (job->free_scratch)
        job->free_scratch(scratch);
    return NULL;
}

/* On the clock that condition variables wait by. */
static int64_t nanoseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * NANOSECONDS + now.tv_nsec;
}

static void hide_progress(Pool *pool) {
    if (pool->shown_width > 0)
        fprintf(pool->job->progress, "\r%*s\r", pool->shown_width, "");
    pool->shown_width = 0;
}

/* Also flushes the output, so that a rare result is seen soon after it is found. */
static void show_progress(Pool *pool) {
    const Job *job = pool->job;
    const Progress *progress = &pool->progress;
    pool->next_tick = nanoseconds_now() + TICK_NANOSECONDS;
    hide_progress(pool);
    fflush(job->out);
    if (!job->progress)
        return;
    pool->shown_width =
        fprintf(job->progress, "%" PRIu64 " of %" PRIu64 " seeds (%.0f%%)", progress->done,
                job->count, 100 * (double)progress->done / (double)job->count);
    if (progress->printed < progress->done)
        pool->shown_width += fprintf(job->progress, ", %" PRIu64 " found", progress->printed);
    fflush(job->progress);
}

static bool is_over(const Pool *pool) {
    const Job *job = pool->job;
    return pool->progress.done == job->count ||
           (job->limit && pool->progress.printed == job->limit);
}

static void write_batch(Pool *pool, const Batch *batch) {
    const Job *job = pool->job;
    pool->out_of_memory = !batch->whole;
    if (pool->out_of_memory)
        return;
    size_t length = 0;
    for (size_t i = 0; i < (size_t)batch->count && !is_over(pool); i++) {
        pool->progress.done++;
        pool->progress.printed += batch->ends[i] > length;
        length = batch->ends[i];
        if (job->tally)
            job->tally(job->context, batch->results + i * job->result_size);
    }
    if (length && pool->shown_width && isatty(fileno(job->out)))
        hide_progress(pool);
    fwrite(batch->text, 1, length, job->out);
}

/* Empties the next batch, unless a tick comes before it is ready. */
static void collect(Pool *pool) {
    Batch *batch = &pool->ring[pool->batches_emptied % pool->ring_size];
    const struct timespec until = {(time_t)(pool->next_tick / NANOSECONDS),
                                   (long)(pool->next_tick % NANOSECONDS)};
    pthread_mutex_lock(&pool->lock);
    if (!batch->ready)
        pthread_cond_timedwait(&pool->filled, &pool->lock, &until);
    if (batch->ready) {
        pthread_mutex_unlock(&pool->lock);
        write_batch(pool, batch);
        pthread_mutex_lock(&pool->lock);
        batch->ready = false;
        pool->batches_emptied++;
        pthread_cond_signal(&pool->emptied);
    }
    pthread_mutex_unlock(&pool->lock);
}

static void collect_all(Pool *pool) {
    pool->next_tick = nanoseconds_now() + TICK_NANOSECONDS;
    while (!is_over(pool) && !interrupt_received() && !pool->out_of_memory &&
           !ferror(pool->job->out)) {
        collect(pool);
        if (nanoseconds_now() >= pool->next_tick)
            show_progress(pool);
    }
    if (interrupt_received() && pool->shown_width)
        pool->shown_width += (int)strlen("^C");
    hide_progress(pool);
}

static void join_workers(Pool *pool, const pthread_t *threads, int32_t count) {
    pthread_mutex_lock(&pool->lock);
    pool->ending = true;
    pthread_cond_broadcast(&pool->emptied);
    pthread_mutex_unlock(&pool->lock);
    for (int32_t i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    for (Batch *batch = pool->ring; batch < pool->ring + pool->ring_size; batch++) {
        if (batch->stream)
            fclose(batch->stream);
        free(batch->text);
        free(batch->ends);
        free(batch->results);
    }
    free(pool->ring);
}

static int32_t threads_for(const Job *job) {
    const int32_t wanted = job->threads ? job->threads : (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
    const uint64_t batches = job->count / (uint64_t)job->batch + 1;
    return batches < (uint64_t)wanted ? (int32_t)batches : max32(wanted, 1);
}

bool parallel_run(const Job *job, Progress *progress, Failure *failure) {
    const int32_t wanted = threads_for(job);
    Pool pool = {.job = job,
                 .ring = memory_new(wanted * BATCHES_PER_THREAD, sizeof(Batch)),
                 .ring_size = (uint64_t)wanted * BATCHES_PER_THREAD,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .filled = PTHREAD_COND_INITIALIZER,
                 .emptied = PTHREAD_COND_INITIALIZER};
    pthread_t *threads = memory_new(wanted, sizeof(pthread_t));
    const Interrupts before = interrupts_catch();
    int32_t started = 0;
    while (started < wanted && thread_start(&threads[started], run_worker, &pool))
        started++;
    if (started)
        collect_all(&pool);
    join_workers(&pool, threads, started);
    interrupts_restore(&before);
    free(threads);
    *progress = pool.progress;
    if (!started || pool.out_of_memory)
        return fail(failure, "out of memory or threads; close other programs, or lower --threads");
    return !interrupt_received() || is_over(&pool) ||
           fail(failure, "interrupted after %" PRIu64 " seeds; to go on, start from seed %" PRIu64,
                progress->done, job->first + progress->done);
}
