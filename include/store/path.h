/* Where the data folder keeps things. */
#ifndef STORE_PATH_H
#define STORE_PATH_H

#include <limits.h>

/* Empty if there is no home folder. */
typedef struct {
    char text[PATH_MAX];
} Path;

/* A path within the data folder. */
Path data_path(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
