#include "command_log.h"

#include "store/disk.h"
#include "store/parts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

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
