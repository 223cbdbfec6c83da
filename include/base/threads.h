#ifndef BASE_THREADS_H
#define BASE_THREADS_H

#include <pthread.h>
#include <stdbool.h>

/* Starts a thread that takes only the signals of its own faults, since the others must interrupt
 * the wait for a key. Returns false with errno set. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *context);

#endif
