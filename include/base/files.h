/* File identity, by device and inode, so that links and other spellings of a path match. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include <stdbool.h>
#include <sys/stat.h>

_Static_assert(sizeof(off_t) == 8, "build with -D_FILE_OFFSET_BITS=64");

static inline bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static inline bool file_is_at(const struct stat *file, const char *path) {
    struct stat other;
    return stat(path, &other) == 0 && same_file(file, &other);
}

static inline bool file_is_open_as(const struct stat *file, int descriptor) {
    struct stat other;
    return fstat(descriptor, &other) == 0 && same_file(file, &other);
}

#endif
