#include "lock.h"

#include "base/files.h"
#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

enum { LOCK_TRIES = 10 };

void lock_init(Lock *lock, uint64_t seed) {
    *lock = (Lock){.path = data_path("locks/%" PRIu64, seed), .file = -1};
}

bool lock_is_lost(const Lock *lock) {
    return lock_is_held(lock) && !path_is_open_as(lock->path.text, lock->file);
}

/* SMB tells of another's lock with EACCES. A file system that has no locks is no reason not to
 * save. */
static bool is_refused(int file) {
    return flock(file, LOCK_EX | LOCK_NB) != 0 && (errno == EWOULDBLOCK || errno == EACCES);
}

static uint64_t read_process(int file) {
    Bytes text = {0};
    disk_read_from(file, 0, &text);
    Slice lines = bytes_from(&text, 0);
    uint64_t process;
    const bool named = slice_number(slice_take(&lines, '\n'), &process);
    free(text.items);
    return named ? process : 0;
}

/* A holder removes the file on leaving, so one that was opened just before then must be opened
 * again. */
bool lock_take(Lock *lock) {
    for (int32_t tries = 1; (lock->file = disk_create(lock->path.text, O_RDWR)) >= 0; tries++) {
        const bool taken = is_refused(lock->file);
        lock->other_process = read_process(lock->file);
        if (!taken && (tries == LOCK_TRIES || !lock_is_lost(lock))) {
            dprintf(lock->file, "%ld\n", (long)getpid());
            return true;
        }
        close(lock->file);
        lock->file = -1;
        if (taken)
            return false;
    }
    return true;
}

void lock_release(Lock *lock) {
    const int cause = errno;
    if (lock_is_held(lock) && !lock_is_lost(lock))
        unlink(lock->path.text);
    disk_close(lock->file);
    lock->file = -1;
    errno = cause;
}
