/* Release 2.0 logged each command before its frame, and saved after it. So a kill could leave the
 * last turn shown in that log alone. Such a log is still read, and none is written. */
#ifndef STORE_SAVE_COMMAND_LOG_H
#define STORE_SAVE_COMMAND_LOG_H

#include "game/command.h"

/* Fails unless the seed has a sound log, whose command follows the save with that checksum. */
bool command_log_read(uint64_t seed, uint64_t checksum, Command *command);

void command_log_remove(uint64_t seed);

#endif
