/* Options that are each valid, but cannot go together. */
#ifndef CLI_PARSE_CONFLICTS_H
#define CLI_PARSE_CONFLICTS_H

#include "cli/args.h"

/* The defaults must have been filled in. */
bool check_conflicts(const Args *args, Failure *failure);

#endif
