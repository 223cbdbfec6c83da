/* `raydelve bot --watch`. */
#ifndef CLI_BOT_WATCH_H
#define CLI_BOT_WATCH_H

#include "bot_trial.h"
#include "cli/call.h"

/* Shows the call's runs one after another, and then prints how each of them ended. */
bool bot_watch(const Call *call, FILE *out, Failure *failure);

#endif
