#include "command_log.h"

#include "store/disk.h"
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
    [COMMAND_ABANDON] = "abandon", [COMMAND_FOLLOW] = "follow",
};

/* Whether the command makes sense is for the rules to say. */
void describe_command(Codec *codec, Command *command) {
    codec_names(codec, "type", ONE(command->type), NAMES(TYPES));
    if (command->type == COMMAND_MOVE)
        codec_names(codec, "direction", ONE(command->direction), NAMES(STORED_DIRECTIONS));
    codec_numbers(codec, "slot", ONE(command->slot), (Range){INT16_MIN, INT16_MAX});
    describe_points(codec, "target", &command->target, 1);
}

static Path log_path(uint64_t seed) {
    return data_path("saves/%" PRIu64 ".log", seed);
}

/* The end of a longer line may follow the first. */
bool command_log_read(uint64_t seed, uint64_t checksum, Command *command) {
    Bytes text = {0};
    disk_read(log_path(seed).text, &text);
    Slice lines = bytes_from(&text, 0);
    Codec codec = codec_reading(slice_take(&lines, '\n'));
    uint64_t after = 0;
    *command = (Command){0};
    codec_record(&codec, "command");
    codec_bits64(&codec, "after", &after);
    describe_command(&codec, command);
    const bool follows = codec_is_sealed(codec.text) && !codec.fault && after == checksum;
    free(text.items);
    return follows;
}

void command_log_remove(uint64_t seed) {
    unlink(log_path(seed).text);
}
