/* The lock that gives one process the right to a seed's run. It goes with the process. */
#ifndef STORE_SAVE_LOCK_H
#define STORE_SAVE_LOCK_H

#include "store/path.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    Path path;
    int file; /* -1 unless it is held here */
    /* The process that lock_take found named in the file, or 0. It holds the lock if that was
     * refused, and otherwise died holding it. */
    uint64_t other_process;
} Lock;

void lock_init(Lock *lock, uint64_t seed);

/* Returns false only if another process holds the lock. If the file cannot be made, as in a
 * read-only home, the lock is left unheld with errno set. */
bool lock_take(Lock *lock);

/* Whether it was taken, but its file has since been deleted or moved, so that it stops no one. */
bool lock_is_lost(const Lock *lock);

/* Leaves errno alone. */
void lock_release(Lock *lock);

static inline bool lock_is_held(const Lock *lock) {
    return lock->file >= 0;
}

#endif
