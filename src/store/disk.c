#include "disk.h"

#include "base/folders.h"
#include "base/geom.h"
#include "base/replace.h"
#include "base/sync.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { NEW_FILE_MODE = 0666 }; /* less the umask */

Path data_path(const char *format, ...) {
    char name[2 * FILE_NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    Path path;
    if (!folder_path(FOLDER_DATA, name, path.text))
        path.text[0] = '\0';
    return path;
}

bool disk_make_way(const char *path) {
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    bool made = true;
    for (char *slash = strchr(folder, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = slash == folder || access(folder, F_OK) == 0 || mkdir(folder, S_IRWXU) == 0 ||
               errno == EEXIST;
        *slash = '/';
    }
    return made;
}

/* A folder that cannot be synced is no failure: not every file system can sync one. */
void disk_sync_way(const char *path) {
    char *folder = memory_copy_text(path);
    for (char *slash; (slash = strrchr(folder, '/')) != NULL && slash > folder;) {
        *slash = '\0';
        sync_path(folder);
    }
    free(folder);
}

bool disk_is_absent(int cause) {
    return cause == ENOENT || cause == ENOTDIR;
}

bool disk_has(const char *path) {
    return lstat(path, &(struct stat){0}) == 0;
}

Path disk_aside_path(const char *path, int32_t number) {
    Path aside;
    if (snprintf(aside.text, sizeof aside.text, "%s.damaged-%d", path, number) >= PATH_MAX)
        aside.text[0] = '\0';
    return aside;
}

int32_t disk_count_aside(const char *path) {
    int32_t count = 0;
    while (disk_has(disk_aside_path(path, count + 1).text))
        count++;
    return count;
}

int disk_create(const char *path, int flags) {
    flags |= O_CREAT | O_CLOEXEC | O_NONBLOCK;
    const int file = open(path, flags, NEW_FILE_MODE);
    if (file >= 0 || errno != ENOENT || !disk_make_way(path))
        return file;
    return open(path, flags, NEW_FILE_MODE);
}

void disk_close(int file) {
    const int cause = errno;
    if (file >= 0)
        close(file);
    errno = cause;
}

bool disk_read_from(int file, off_t offset, Bytes *contents) {
    struct stat status;
    contents->count = 0;
    if (fstat(file, &status) != 0)
        return false;
    if (!S_ISREG(status.st_mode) || status.st_size > MAX_FILE_BYTES) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : S_ISREG(status.st_mode) ? EFBIG : ESPIPE;
        return false;
    }
    const int32_t size = max32(0, (int32_t)(status.st_size - offset));
    LIST_RESERVE(*contents, size);
    const ssize_t got = pread(file, contents->items, (size_t)size, offset);
    contents->count = got > 0 ? (int32_t)got : 0;
    return got >= 0;
}

bool disk_read(const char *path, Bytes *contents) {
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    const bool done = file >= 0 && disk_read_from(file, 0, contents);
    disk_close(file);
    return done;
}

static bool write_at(int file, Slice text, off_t offset) {
    while (text.start < text.end) {
        const ssize_t written = pwrite(file, text.start, slice_size(text), offset);
        if (written < 0)
            return false;
        text.start += written;
        offset += written;
    }
    return true;
}

bool disk_append(int file, Slice text) {
    const off_t before = lseek(file, 0, SEEK_END);
    if (write_at(file, text, before))
        return true;
    const int cause = errno;
    if (ftruncate(file, before) != 0)
        errno = cause;
    return false;
}

/* Truncating would cost more, and could wait for a sync that is under way. */
static bool pad_with_blank_lines(int file, off_t start, off_t end) {
    char blank[512];
    memset(blank, '\n', sizeof blank);
    for (off_t part; start < end; start += part) {
        part = end - start < (off_t)sizeof blank ? end - start : (off_t)sizeof blank;
        if (!write_at(file, (Slice){blank, blank + part}, start))
            return false;
    }
    return true;
}

/* The second try is on a new file, since one that was copied in may be read-only or a link. */
bool disk_overwrite(const char *path, Slice text) {
    for (int32_t tries = 0; tries < 2; tries++) {
        const int file = disk_create(path, O_WRONLY | O_NOFOLLOW);
        const bool written =
            file >= 0 && write_at(file, text, 0) &&
            pad_with_blank_lines(file, (off_t)slice_size(text), lseek(file, 0, SEEK_END));
        disk_close(file);
        if (written)
            return true;
        const int cause = errno;
        unlink(path);
        errno = cause;
    }
    return false;
}

bool disk_replace(const char *path, Slice contents) {
    Replacement replacement;
    if (!disk_make_way(path) || !replace_begin(&replacement, path, REPLACE_ALONE | REPLACE_DURABLY))
        return false;
    fwrite(contents.start, 1, slice_size(contents), replacement.stream);
    return replace_commit(&replacement);
}

static bool add_entry(Entries *entries, DIR *listing, const char *name) {
    struct stat status;
    if (fstatat(dirfd(listing), name, &status, 0) != 0)
        return errno == ENOENT;
    if (S_ISREG(status.st_mode) && strlen(name) < FILE_NAME_SIZE) {
        LIST_PUSH(*entries, (Entry){.written = status.st_mtim});
        memcpy(entries->items[entries->count - 1].name, name, strlen(name));
    }
    return true;
}

bool disk_list(const char *folder, bool (*wanted)(const char *name), Entries *entries) {
    *entries = (Entries){0};
    DIR *listing = opendir(data_path("%s", folder).text);
    if (!listing)
        return disk_is_absent(errno);
    const struct dirent *found;
    do {
        errno = 0;
        found = readdir(listing);
    } while (found && (!wanted(found->d_name) || add_entry(entries, listing, found->d_name)));
    const int cause = errno;
    closedir(listing);
    if (cause != 0) {
        free(entries->items);
        *entries = (Entries){0};
    }
    errno = cause;
    return cause == 0;
}
