/* Making what has been written outlast a power cut. Both return false with errno set. */
#ifndef BASE_SYNC_H
#define BASE_SYNC_H

#include <stdbool.h>

bool sync_file(int file);

/* The path may name a file or a folder. */
bool sync_path(const char *path);

#endif
