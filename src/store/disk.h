/* The data folder and its files. What can fail returns false or -1, with errno set. */
#ifndef STORE_DISK_H
#define STORE_DISK_H

#include "bytes.h"
#include "store/path.h"

#include <sys/types.h>
#include <time.h>

enum { MAX_FILE_BYTES = 256 << 20, FILE_NAME_SIZE = 64 };

/* Makes the folders that lead to a file. */
bool disk_make_way(const char *path);

/* Syncs the folders that lead to a file, any of which may be new. */
void disk_sync_way(const char *path);

/* Whether an errno means that there is no such file, rather than that it cannot be read. */
bool disk_is_absent(int cause);

/* A broken link counts. */
bool disk_has(const char *path);

/* A file's damaged copies are set aside beside it, numbered from 1. */
Path disk_aside_path(const char *path, int32_t number);
int32_t disk_count_aside(const char *path);

/* Opens a file, making it and its folders if need be. */
int disk_create(const char *path, int flags);

/* Closes a file and leaves errno alone. -1 is ignored. */
void disk_close(int file);

/* Both replace `contents` with those of an ordinary file: all, or from an offset. */
bool disk_read(const char *path, Bytes *contents);
bool disk_read_from(int file, off_t offset, Bytes *contents);

/* Adds all of the text to a file that has one writer and was opened to append, or none of it. */
bool disk_append(int file, Slice text);

/* Writes lines over a file in place, with blank lines after them if it was longer. A kill may leave
 * it torn; a failure removes it. */
bool disk_overwrite(const char *path, Slice text);

/* Replaces a file that has one writer, in one step, and syncs it. */
bool disk_replace(const char *path, Slice contents);

typedef struct {
    char name[FILE_NAME_SIZE];
    struct timespec written;
    int32_t history_line; /* for history_sort */
} Entry;

typedef LIST(Entry) Entries;

/* The wanted files in one of the data folder's folders. One that does not exist has none. */
bool disk_list(const char *folder, bool (*wanted)(const char *name), Entries *entries);

#endif
