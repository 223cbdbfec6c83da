#include "command_log.h"

#include "store/save.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

static const char *const TYPES[COMMAND_COUNT] = {
    [COMMAND_WAIT] = "wait",       [COMMAND_MOVE] = "move",     [COMMAND_STRIKE] = "strike",
    [COMMAND_USE] = "use",         [COMMAND_DROP] = "drop",     [COMMAND_DESCEND] = "descend",
    [COMMAND_TAKE] = "take",       [COMMAND_SHUT] = "shut",     [COMMAND_PULL] = "pull",
    [COMMAND_TIP] = "tip",         [COMMAND_ROB] = "rob",       [COMMAND_REOPEN] = "reopen",
    [COMMAND_WAGER] = "wager",     [COMMAND_CHOOSE] = "choose", [COMMAND_REVEAL] = "reveal",
    [COMMAND_ABANDON] = "abandon",
};

/* Whether the command makes sense is for the rules to say. */
static void describe_command(Codec *codec, uint64_t *save, Command *command) {
    codec_record(codec, "command");
    codec_bits64(codec, "after", save);
    codec_names(codec, "type", ONE(command->type), NAMES(TYPES));
    if (command->type == COMMAND_MOVE)
        codec_names(codec, "direction", ONE(command->direction), NAMES(STORED_DIRECTIONS));
    codec_numbers(codec, "slot", ONE(command->slot), (Range){INT16_MIN, INT16_MAX});
    describe_points(codec, "target", &command->target, 1);
}

void command_log_init(CommandLog *log, uint64_t seed) {
    *log = (CommandLog){.held = held_file_new(data_path("saves/%" PRIu64 ".log", seed).text)};
}

void command_log_free(CommandLog *log) {
    held_file_free(&log->held);
    free(log->line.items);
}

void command_log_open(CommandLog *log) {
    disk_hold(&log->held);
}

bool command_log_write(CommandLog *log, uint64_t save, Command command) {
    log->line.count = 0;
    Codec codec = codec_writing(&log->line);
    describe_command(&codec, &save, &command);
    codec_seal(&codec, 0);
    return disk_write(log->held.file, bytes_from(&log->line, 0), 0);
}

/* The end of a longer line may follow the first. */
bool command_log_read(CommandLog *log, uint64_t save, Command *command) {
    if (!disk_read(log->held.path, &log->line))
        return false;
    Slice lines = bytes_from(&log->line, 0);
    Codec codec = codec_reading(slice_take(&lines, '\n'));
    uint64_t after = 0;
    *command = (Command){0};
    describe_command(&codec, &after, command);
    return codec_is_sealed(codec.text) && !codec.fault && after == save;
}

void command_log_remove(CommandLog *log) {
    disk_release(&log->held);
    unlink(log->held.path);
}
