#include "store/timeline/format.h"

#include "store/formats.h"
#include "store/parts.h"
#include "store/save.h"

#include <stdio.h>
#include <stdlib.h>

#define HEADING "raydelve timeline "

Path timeline_path(const char *run_name) {
    return data_path(TIMELINE_FOLDER "/%s" TIMELINE_ENDING, run_name);
}

void timeline_encode_start(const Origin *origin, const Game *start, Bytes *out) {
    char heading[sizeof HEADING + 16];
    snprintf(heading, sizeof heading, HEADING "%d\n", TIMELINE_VERSION);
    bytes_add_text(out, heading);
    Save save = {.origin = *origin, .game = game_clone(start)};
    Bytes text = {0};
    save_encode(&save, &text);
    bytes_add(out, text.items, (size_t)text.count);
    free(text.items);
    game_free(save.game);
}

void timeline_encode_command(Command command, Bytes *out) {
    const int32_t start = out->count;
    Codec codec = codec_writing(out);
    codec_record(&codec, "command");
    describe_command(&codec, &command);
    codec_seal(&codec, start);
}

static bool decode_command(Slice line, Command *command) {
    Codec codec = codec_reading(line);
    *command = (Command){0};
    codec_record(&codec, "command");
    describe_command(&codec, command);
    return codec_is_sealed(line) && !codec.fault;
}

/* Moves past the save, whose last record is `end`. */
static Slice take_save(Slice *text) {
    const char *start = text->start;
    for (Slice line = {0}; text->start < text->end && !slice_skip(&line, "end\t");)
        line = slice_take(text, '\n');
    return (Slice){start, text->start};
}

bool timeline_decode(Timeline *timeline, Slice text) {
    uint64_t version;
    Save save;
    if (!slice_skip(&text, HEADING) || !slice_number(slice_take(&text, '\n'), &version) ||
        version > TIMELINE_VERSION || save_decode(&save, take_save(&text)) != SAVE_SOUND)
        return false;
    timeline_begin(timeline, save.game);
    game_free(save.game);
    for (Command command; decode_command(slice_take(&text, '\n'), &command);)
        LIST_PUSH(timeline->commands, command);
    return true;
}
