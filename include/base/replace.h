/* Atomic file replacement: a reader, or a crash, finds the old contents or the new, whole. */
#ifndef BASE_REPLACE_H
#define BASE_REPLACE_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum {
    REPLACE_DURABLY = 1, /* sync the file and its folder to disk */
    /* The caller is the file's only writer, so the draft can have a fixed name, PATH.new, and
     * writers that are killed leave no pile of drafts. */
    REPLACE_ALONE = 2,
} ReplaceFlag;

typedef struct {
    FILE *stream; /* write the new contents here */
    unsigned flags;
    char path[PATH_MAX], draft[PATH_MAX];
} Replacement;

/* Opens a temporary file, the draft, beside the file, which need not exist. Its permissions, and a
 * symbolic link to it, are kept. Returns false with errno set. `flags` holds ReplaceFlag bits. */
bool replace_begin(Replacement *replacement, const char *path, unsigned flags);

/* One of these two must follow. If this or any earlier write fails, the file stays as it was, and
 * the answer is false with errno set. */
bool replace_commit(Replacement *replacement);
void replace_cancel(Replacement *replacement);

#endif
