#include "disk.h"

#include "base/folders.h"
#include "base/replace.h"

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

bool disk_make_way(const Path *path) {
    for (const char *slash = strchr(path->text, '/'); slash; slash = strchr(slash + 1, '/')) {
        Path folder = *path;
        folder.text[slash + 1 - path->text] = '\0';
        if (access(folder.text, F_OK) != 0 && mkdir(folder.text, S_IRWXU) != 0 && errno != EEXIST)
            return false;
    }
    return true;
}

int disk_create(const Path *path, int flags) {
    flags |= O_CREAT | O_CLOEXEC | O_NONBLOCK;
    const int file = open(path->text, flags, DEFFILEMODE);
    if (file >= 0 || errno != ENOENT || !disk_make_way(path))
        return file;
    return open(path->text, flags, DEFFILEMODE);
}

void disk_close(int file) {
    const int cause = errno;
    if (file >= 0)
        close(file);
    errno = cause;
}

bool disk_read_open(int file, Bytes *contents) {
    struct stat status;
    contents->count = 0;
    if (fstat(file, &status) != 0)
        return false;
    if (!S_ISREG(status.st_mode) || status.st_size > MAX_FILE_BYTES) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : S_ISREG(status.st_mode) ? EFBIG : ESPIPE;
        return false;
    }
    LIST_RESERVE(*contents, (int32_t)status.st_size);
    const ssize_t got = pread(file, contents->items, (size_t)status.st_size, 0);
    contents->count = got > 0 ? (int32_t)got : 0;
    return got >= 0;
}

bool disk_read(const char *path, Bytes *contents) {
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    const bool done = file >= 0 && disk_read_open(file, contents);
    disk_close(file);
    return done;
}

bool disk_append(int file, Slice text) {
    const off_t before = lseek(file, 0, SEEK_END);
    while (text.start < text.end) {
        const ssize_t written = write(file, text.start, slice_size(text));
        if (written < 0) {
            const int cause = errno;
            if (ftruncate(file, before) != 0)
                errno = cause;
            return false;
        }
        text.start += written;
    }
    return true;
}

bool disk_replace(const Path *path, Slice contents) {
    Replacement replacement;
    if (!disk_make_way(path) ||
        !replace_begin(&replacement, path->text, REPLACE_ALONE | REPLACE_DURABLY))
        return false;
    fwrite(contents.start, 1, slice_size(contents), replacement.stream);
    return replace_commit(&replacement);
}

static int latest_first(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    if (a->written.tv_sec != b->written.tv_sec)
        return a->written.tv_sec < b->written.tv_sec ? 1 : -1;
    if (a->written.tv_nsec != b->written.tv_nsec)
        return a->written.tv_nsec < b->written.tv_nsec ? 1 : -1;
    return strcmp(b->name, a->name);
}

Entries disk_list(const char *folder) {
    Entries entries = {0};
    DIR *listing = opendir(data_path("%s", folder).text);
    if (!listing)
        return entries;
    for (const struct dirent *found; (found = readdir(listing)) != NULL;) {
        struct stat status;
        const size_t length = strlen(found->d_name);
        if (length >= FILE_NAME_SIZE || fstatat(dirfd(listing), found->d_name, &status, 0) != 0 ||
            !S_ISREG(status.st_mode))
            continue;
        LIST_PUSH(entries, (Entry){.written = status.st_mtim});
        memcpy(entries.items[entries.count - 1].name, found->d_name, length);
    }
    closedir(listing);
    if (entries.items)
        qsort(entries.items, (size_t)entries.count, sizeof(Entry), latest_first);
    return entries;
}
