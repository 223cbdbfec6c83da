/* Which file a path or a descriptor leads to. Files are compared by device and inode, so that links
 * and other spellings of a path match. */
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

static inline bool path_is_open_as(const char *path, int descriptor) {
    struct stat file;
    return stat(path, &file) == 0 && file_is_open_as(&file, descriptor);
}

/* If standard input, output or error is closed, the next file to be opened would take its
 * descriptor, and get its text. This fills each gap with one that is empty and cannot be written.
 */
void reserve_standard_descriptors(void);

#endif
