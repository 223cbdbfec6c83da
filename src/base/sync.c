#include "base/sync.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* On macOS, fsync leaves the data in the drive's cache; but network drives offer nothing more. */
bool sync_file(int file) {
#ifdef F_FULLFSYNC
    if (fcntl(file, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(file) == 0;
}

bool sync_path(const char *path) {
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return false;
    const bool synced = sync_file(file);
    const int cause = errno;
    close(file);
    errno = cause;
    return synced;
}
