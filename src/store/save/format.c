/* A save's first line and checksum, and the steps of writing and reading one. */
#include "fields.h"
#include "store/formats.h"

#include <stdio.h>
#include <stdlib.h>

static const char HEADING[] = "raydelve save ";

void save_encode(Save *save, Bytes *out) {
    char heading[sizeof HEADING + 16];
    snprintf(heading, sizeof heading, "%s%d", HEADING, SAVE_VERSION);
    out->count = 0;
    bytes_add_text(out, heading);
    Codec codec = codec_writing(out);
    describe_save(&codec, save);
    codec_seal(&codec, 0);
}

Soundness save_inspect(Slice text) {
    Slice rest = text;
    uint64_t version;
    if (!slice_skip(&rest, HEADING) || !slice_number(slice_take(&rest, '\n'), &version))
        return SAVE_DAMAGED;

    if (version > SAVE_VERSION)
        return SAVE_NEWER;
    return codec_is_sealed(text) ? SAVE_SOUND : SAVE_DAMAGED;
}

bool save_is_torn(Slice text) {
    const size_t start = slice_size(text) < strlen(HEADING) ? slice_size(text) : strlen(HEADING);
    return memcmp(text.start, HEADING, start) == 0 && !codec_is_sealed(text);
}

Soundness save_decode(Save *save, Slice text) {
    *save = (Save){0};
    const Soundness soundness = save_inspect(text);
    if (soundness != SAVE_SOUND)
        return soundness;
    save->game = game_blank();
    Codec codec = codec_reading(text);
    describe_save(&codec, save);
    if (codec.fault || save_find_flaw(save->game)) {
        game_free(save->game);
        *save = (Save){0};
        return SAVE_DAMAGED;
    }
    game_restore(save->game);
    save->read_version = slice_skip(&text, HEADING) ? (int32_t)strtol(text.start, NULL, 10) : 0;
    return SAVE_SOUND;
}
