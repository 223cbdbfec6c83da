#include "lock.h"

#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOCK_TRIES = 10 };

void lock_init(Lock *lock, uint64_t seed) {
    *lock = (Lock){.path = memory_copy_text(data_path("locks/%" PRIu64, seed).text), .file = -1};
}

void lock_free(Lock *lock) {
    lock_release(lock);
    free(lock->path);
}

static bool has_been_removed(int file) {
    struct stat status;
    return fstat(file, &status) == 0 && status.st_nlink == 0;
}

static uint64_t read_process(int file) {
    Bytes text = {0};
    disk_read_open(file, &text);
    Slice lines = bytes_from(&text, 0);
    uint64_t process;
    const bool named = slice_number(slice_take(&lines, '\n'), &process);
    free(text.items);
    return named ? process : 0;
}

/* A file system that has no locks is no reason not to save. A holder removes the file on leaving,
 * so one that was opened just before then must be opened again. */
bool lock_take(Lock *lock) {
    for (int32_t tries = 1; (lock->file = disk_create(lock->path, O_RDWR)) >= 0; tries++) {
        const bool taken = flock(lock->file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        lock->other_process = read_process(lock->file);
        if (!taken && (tries == LOCK_TRIES || !has_been_removed(lock->file))) {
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
    if (lock_is_held(lock))
        unlink(lock->path);
    disk_close(lock->file);
    lock->file = -1;
    errno = cause;
}
