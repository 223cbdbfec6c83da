/* A run's tally, as part of its save. */
#include "fields.h"

#define COUNT ((Range){0, RECORD_MAX_COUNT})

static void describe_slain(Codec *codec, int32_t slain[KIND_COUNT], Names kinds) {
    struct {
        Kind kind;
        int32_t count;
    } entries[KIND_COUNT] = {0};
    int32_t count = 0;
    EACH_KIND(kind)
        if (slain[kind] > 0) {
            entries[count].kind = kind;
            entries[count++].count = slain[kind];
        }
    codec_numbers(codec, "slain_kinds", ONE(count), (Range){0, KIND_COUNT});
    codec_names(codec, "slain", EACH(entries, count, kind), kinds);
    codec_numbers(codec, "slain_counts", EACH(entries, count, count), COUNT);
    for (int32_t i = 0; i < count; i++)
        if (entries[i].kind != KIND_NONE)
            slain[entries[i].kind] = entries[i].count;
}

/* Only those that have begun are stored. */
static void describe_feats(Codec *codec, RunTally *tally) {
    const char *names[FEAT_COUNT];
    int32_t begun[FEAT_COUNT] = {0}, count = 0;
    for (int32_t feat = 0; feat < FEAT_COUNT; feat++) {
        const FeatCount *state = &tally->feats[feat];
        names[feat] = FEATS[feat].name;
        if (state->count > 0 || state->best > 0 || state->spoiled)
            begun[count++] = feat;
    }
    count = codec_group(codec, "feat", count, FEAT_COUNT);
    for (int32_t i = 0; i < count; i++) {
        codec_next(codec);
        codec_names(codec, "name", ONE(begun[i]), NAMES(names));
        FeatCount *state = &tally->feats[begun[i]];
        codec_numbers(codec, "count", ONE(state->count), COUNT);
        codec_numbers(codec, "best", ONE(state->best), COUNT);
        codec_flag(codec, "spoiled", &state->spoiled);
        codec_flag(codec, "new", &tally->new_feats[begun[i]]);
    }
}

void describe_tally(Codec *codec, RunTally *tally, Names kinds) {
    codec_record(codec, "tally");
    describe_slain(codec, tally->slain, kinds);
    codec_set(codec, "taught", tally->taught, kinds);
    codec_set(codec, "new", tally->new_kinds, kinds);
    describe_feats(codec, tally);
}
