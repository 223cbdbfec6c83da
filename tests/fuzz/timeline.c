/* The input is tried as a whole file, and as command lines with checksums after a sound start.
 * Whatever is read is played. */
#include "fuzz.h"

#include "store/save.h"
#include "store/timeline/format.h"

#include <stdlib.h>

static bool play(Slice text) {
    Timeline timeline = {0};
    if (!timeline_decode(&timeline, text))
        return false;
    game_free(timeline_game(&timeline, timeline.commands.count));
    timeline_free(&timeline);
    return true;
}

static Slice sound_start(void) {
    static const Origin origin = {.name = "1-20270101-0"};
    static Bytes start;
    static Events events;
    if (start.count == 0) {
        Game *game = game_start(&(Seed){.value = 1}, (Start){0}, &events);
        timeline_encode_start(&origin, game, &start);
        game_free(game);
    }
    return bytes_from(&start, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Slice rest = {(const char *)data, (const char *)data + size};
    play(rest);
    Bytes text = {0};
    bytes_set(&text, sound_start());
    while (rest.start < rest.end) {
        const Slice line = slice_take(&rest, '\n');
        const int32_t start = text.count;
        bytes_add(&text, line.start, slice_size(line));
        codec_seal(&(Codec){.out = &text}, start);
    }
    if (!play(bytes_from(&text, 0)))
        abort();
    free(text.items);
    return 0;
}
