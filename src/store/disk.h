/* The data folder and its files. What can fail returns false or -1, with errno set. */
#ifndef STORE_DISK_H
#define STORE_DISK_H

#include "bytes.h"
#include "store/path.h"

#include <time.h>

enum { MAX_FILE_BYTES = 256 << 20, FILE_NAME_SIZE = 64 };

/* Makes the folders that lead to a file. */
bool disk_make_way(const Path *path);

/* Opens a file, making it and its folders if need be. */
int disk_create(const Path *path, int flags);

/* Closes a file and leaves errno alone. -1 is ignored. */
void disk_close(int file);

/* Both replace `contents` with those of an ordinary file. */
bool disk_read(const char *path, Bytes *contents);
bool disk_read_open(int file, Bytes *contents);

/* Adds all of the text to a file that has one writer and was opened to append, or none of it. */
bool disk_append(int file, Slice text);

/* Replaces a file that has one writer, in one step, and syncs it. */
bool disk_replace(const Path *path, Slice contents);

typedef struct {
    char name[FILE_NAME_SIZE];
    struct timespec written;
} Entry;

typedef LIST(Entry) Entries;

/* The files in one of the data folder's folders, the latest written first. */
Entries disk_list(const char *folder);

#endif
