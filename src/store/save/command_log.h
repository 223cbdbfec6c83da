/* A write-ahead log of one command. A frame waits only for this line, and the save follows it. */
#ifndef STORE_SAVE_COMMAND_LOG_H
#define STORE_SAVE_COMMAND_LOG_H

#include "game/command.h"
#include "store/disk.h"

typedef struct {
    HeldFile held;
    Bytes line;
} CommandLog;

void command_log_init(CommandLog *log, uint64_t seed);
void command_log_free(CommandLog *log);

/* Makes the file, or makes it again if it has been moved. If it cannot, writing will fail. */
void command_log_open(CommandLog *log);

/* `save` is the checksum of the save that the command follows. Writing fails unless the log is
 * open; reading, unless it is sound and follows that save. */
bool command_log_write(CommandLog *log, uint64_t save, Command command);
bool command_log_read(CommandLog *log, uint64_t save, Command *command);

void command_log_remove(CommandLog *log);

#endif
