/* Keeps -o from overwriting what the program reads. */
#ifndef CLI_OVERWRITE_H
#define CLI_OVERWRITE_H

#include "cli/args.h"

/* Fails if the command line's output is, by any name or link, its plan or its recording, or else
 * one of the user's settings, scores, history, saves or recordings. */
bool check_overwrite(const Args *args, Failure *failure);

#endif
