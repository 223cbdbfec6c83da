/* The input is tried as a whole file, and as frames between 0xFF bytes that get checksums here. */
#include "fuzz.h"

#include "base/text.h"
#include "store/recording/format.h"
#include "ui/replay.h"

#include <stdlib.h>

static void add_frame(Bytes *file, Slice body) {
    const size_t length = slice_size(body);
    const uint64_t sum = slice_checksum(body);
    LIST_PUSH(*file, (char)(0x80 | (length & 0x7F)));
    LIST_PUSH(*file, (char)(length >> 7 & 0x7F));
    bytes_add(file, body.start, length);
    for (int32_t i = 0; i < FRAME_CHECK_BYTES; i++)
        LIST_PUSH(*file, (char)(sum >> 8 * i));
}

static void watch(const void *data, size_t size) {
    Recording *recording = recording_parse(data, size, "input", &(Failure){0});
    if (!recording)
        return;
    Replay replay = replay_start(recording_moments(recording), recording_length(recording));
    Canvas canvas = {0};
    for (const char *key = "G,<2r"; *key; key++) {
        replay_press(&replay, (Key){.code = (uint32_t)*key});
        if (replay_delay(&replay) != REPLAY_STILL)
            replay_tick(&replay);
        replay_draw(&replay, recording_frame(recording, replay.at), (Size){40, 12}, &canvas);
    }
    const Canvas *last = recording_frame(recording, replay.length - 1);
    for (int32_t i = 0; i < FRAME_CELLS; i++)
        if (!text_is_printable(last->cells[i].glyph.unicode) ||
            !text_is_printable(last->cells[i].glyph.ascii))
            abort();
    canvas_free(&canvas);
    recording_free(recording);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    watch(data, size);
    Bytes file = {0};
    recording_add_heading(&file);
    bytes_add(&file, KEY_FRAME_MARK, KEY_MARK_BYTES);
    for (Slice rest = {(const char *)data, (const char *)data + size}; rest.start < rest.end;) {
        const Slice body = slice_take(&rest, '\xFF');
        if (body.start == body.end)
            bytes_add(&file, KEY_FRAME_MARK, KEY_MARK_BYTES);
        else
            add_frame(&file, body);
    }
    watch(file.items, (size_t)file.count);
    free(file.items);
    return 0;
}
