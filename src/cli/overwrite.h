/* Keeps -o from overwriting what the program reads. */
#ifndef CLI_OVERWRITE_H
#define CLI_OVERWRITE_H

#include "cli/call.h"

/* Fails if the call's output is, by any name or link, its plan or its recording, or else one of the
 * user's settings, scores, history, saves or recordings. */
bool check_overwrite(const Call *call, Failure *failure);

#endif
