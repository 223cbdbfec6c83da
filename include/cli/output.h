/* Where a command's results go: standard output, a device, or a file that is replaced whole. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/failure.h"
#include "base/replace.h"

typedef struct {
    FILE *stream; /* write here, and leave errors to output_finish */
    const char *name;
    bool replacing;
    Replacement replacement;
} Output;

/* A path of NULL or "-" is standard output. So is the file that standard output is open on. If the
 * program exits or dies of a signal while a file is being replaced, the draft is removed. */
bool output_open(Output *output, const char *path, Failure *failure);

/* Whether to stop producing: a write has failed or the reader has gone. */
bool output_is_stopped(const Output *output);

/* One of these two must follow. A failed write is a failure; a closed pipe is not. */
bool output_finish(Output *output, Failure *failure);
void output_cancel(Output *output);

/* For an output that is replacing a file: removes this new file too when the program ends, unless
 * the output was finished. */
void output_take_companion(const char *path);

#endif
