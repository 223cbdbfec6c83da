/* A thread that syncs a save to disk when play pauses, so that no key waits for the disk. */
#ifndef STORE_SAVE_SYNCER_H
#define STORE_SAVE_SYNCER_H

#include "store/bytes.h"

#include <pthread.h>

/* Returns false with errno set. */
typedef bool SyncFunction(void *context, Slice save);

typedef struct {
    SyncFunction *sync;
    void *context;
    bool running;
    pthread_t thread;
    int wake[2]; /* a pipe, to wake the thread or stop it */

    pthread_mutex_t mutex; /* guards the rest, and is never held while syncing */
    Bytes save;
    int64_t submitted, taken; /* how many saves */
    int error;
} Syncer;

void syncer_init(Syncer *syncer, SyncFunction *sync, void *context);
void syncer_free(Syncer *syncer);

/* Copies the save, to be synced within a second of a pause, or else within five. Starts the
 * thread if need be, and returns false with errno set if it cannot. */
bool syncer_submit(Syncer *syncer, Slice save);

/* The errno of the latest sync; 0 if that went well. */
int syncer_error(Syncer *syncer);

/* Waits for any sync that is under way, and drops any that is still to come. */
void syncer_stop(Syncer *syncer);

#endif
