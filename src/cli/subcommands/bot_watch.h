/* `raydelve bot --watch`. */
#ifndef CLI_BOT_WATCH_H
#define CLI_BOT_WATCH_H

#include "cli/args.h"

#include <stdio.h>

/* Shows the seed's run, and those of the next seeds on request; then prints how each ended. */
bool bot_watch(const Args *args, FILE *out, Failure *failure);

#endif
