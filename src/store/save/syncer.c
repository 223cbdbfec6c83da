#include "syncer.h"

#include "base/threads.h"

#include <errno.h>
#include <poll.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Time is counted in ticks of poll, which setting the clock does not upset. */
enum { TICK_MILLISECONDS = 500, MOST_TICKS = 10, NO_TIMEOUT = -1 };

/* What the pipe carries. */
static const char WAKE = 'w', STOP = 's';

void syncer_init(Syncer *syncer, SyncFunction *sync, void *context) {
    *syncer = (Syncer){.sync = sync, .context = context};
    pthread_mutex_init(&syncer->mutex, NULL);
}

void syncer_free(Syncer *syncer) {
    syncer_stop(syncer);
    pthread_mutex_destroy(&syncer->mutex);
    free(syncer->save.items);
}

/* The thread */

static int64_t count_submitted(Syncer *syncer) {
    pthread_mutex_lock(&syncer->mutex);
    const int64_t submitted = syncer->submitted;
    pthread_mutex_unlock(&syncer->mutex);
    return submitted;
}

/* Returns false if the thread is to stop. */
static bool sleep_until_woken(const Syncer *syncer, int milliseconds) {
    struct pollfd wake = {.fd = syncer->wake[0], .events = POLLIN};
    char word;
    return poll(&wake, 1, milliseconds) <= 0 || (read(wake.fd, &word, 1) == 1 && word == WAKE);
}

static bool await_pause(Syncer *syncer) {
    for (int32_t tick = 0; tick < MOST_TICKS; tick++) {
        const int64_t before = count_submitted(syncer);
        if (!sleep_until_woken(syncer, TICK_MILLISECONDS))
            return false;
        if (count_submitted(syncer) == before)
            break;
    }
    return true;
}

static void sync_latest(Syncer *syncer) {
    pthread_mutex_lock(&syncer->mutex);
    const Bytes save = syncer->save;
    syncer->save = (Bytes){0};
    syncer->taken = syncer->submitted;
    pthread_mutex_unlock(&syncer->mutex);

    const int error = syncer->sync(syncer->context, bytes_from(&save, 0)) ? 0 : errno;
    free(save.items);

    pthread_mutex_lock(&syncer->mutex);
    syncer->error = error;
    pthread_mutex_unlock(&syncer->mutex);
}

static void *run_thread(void *syncer) {
    while (sleep_until_woken(syncer, NO_TIMEOUT) && await_pause(syncer))
        sync_latest(syncer);
    return NULL;
}

/* Its owner */

static bool start_thread(Syncer *syncer) {
    if (pipe(syncer->wake) != 0)
        return false;
    syncer->running = thread_start(&syncer->thread, run_thread, syncer);
    if (!syncer->running) {
        const int error = errno;
        close(syncer->wake[0]);
        close(syncer->wake[1]);
        errno = error;
    }
    return syncer->running;
}

bool syncer_submit(Syncer *syncer, Slice save) {
    if (!syncer->running && !start_thread(syncer))
        return false;
    pthread_mutex_lock(&syncer->mutex);
    const bool awake = syncer->taken < syncer->submitted || write(syncer->wake[1], &WAKE, 1) == 1;
    if (awake) {
        bytes_set(&syncer->save, save);
        syncer->submitted++;
    }
    pthread_mutex_unlock(&syncer->mutex);
    return awake;
}

int syncer_error(Syncer *syncer) {
    pthread_mutex_lock(&syncer->mutex);
    const int error = syncer->error;
    pthread_mutex_unlock(&syncer->mutex);
    return error;
}

void syncer_stop(Syncer *syncer) {
    if (!syncer->running)
        return;
    /* Closing alone would not end the pipe if a child process had a copy. */
    dprintf(syncer->wake[1], "%c", STOP);
    close(syncer->wake[1]);
    pthread_join(syncer->thread, NULL);
    close(syncer->wake[0]);
    syncer->running = false;
    syncer->taken = syncer->submitted;
    syncer->error = 0;
}
