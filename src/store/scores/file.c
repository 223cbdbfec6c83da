#include "file.h"

#include "base/sync.h"
#include "base/text.h"
#include "store/disk.h"
#include "store/formats.h"
#include "store/parts.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

Path scores_path(void) {
    return data_path("scores");
}

Score score_of(const Save *save, uint64_t played) {
    const View *view = game_view(save->game);
    Score score = {
        .origin = save->origin,
        .seed = view->seed,
        .start = hero_start(&view->hero),
        .phase = view->phase,
        .depth = view->level.depth,
        .turns = view->turn,
        .kills = view->hero.kills,
        .played = played,
    };
    if (view->phase == PHASE_DEAD && view->cause != KIND_NONE)
        snprintf(score.cause, sizeof score.cause, "%s", kind_info(view->cause)->name);
    return score;
}

/* Release 1.0's daily was a seed alone. */
bool origin_is_daily(const Origin *origin, const Seed *seed, Start start) {
    const int32_t day = day_of(origin->started);
    return origin->dungeon_version == 1 ? day_of_seed(seed->value) == day
                                        : is_daily(seed->value, start, day);
}

/* The name comes first in every version, for scores_hold. Each line has its own version, since
 * one file collects the runs of many releases. */
static void describe_score(Codec *codec, Score *score, ScoreLists *lists, int32_t *version) {
    const Range any = {0, INT32_MAX};
    codec_record(codec, "score");
    describe_origin(codec, &score->origin);
    codec_numbers(codec, "version", MANY(version, 1), (Range){1, INT32_MAX});
    describe_seed(codec, &score->seed);
    describe_phase(codec, &score->phase);
    codec_require(codec, phase_is_over(score->phase), "phase");
    codec_words(codec, "cause", score->cause, sizeof score->cause);
    codec_numbers(codec, "depth", ONE(score->depth), any);
    codec_numbers(codec, "turns", ONE(score->turns), any);
    codec_numbers(codec, "kills", ONE(score->kills), any);
    describe_trade(codec, "trade", &score->start.trade);
    codec_numbers(codec, "rank", ONE(score->start.rank), (Range){0, LAST_RANK});
    codec_bits64(codec, "ended", &score->played);
    if (!lists)
        return;
    codec_words(codec, "slain", lists->slain, sizeof lists->slain);
    codec_words(codec, "feats", lists->feats, sizeof lists->feats);
}

void score_encode(Score score, ScoreLists *lists, Bytes *out) {
    const int32_t start = out->count;
    Codec codec = codec_writing(out);
    describe_score(&codec, &score, lists, &(int32_t){SCORES_VERSION});
    codec_seal(&codec, start);
}

Soundness score_decode(Slice line, Score *score, ScoreLists *lists) {
    if (!codec_is_sealed(line))
        return SAVE_DAMAGED;
    *score = (Score){0};
    if (lists)
        lists->slain[0] = lists->feats[0] = '\0';
    int32_t version = 0;
    Codec codec = codec_reading(line);
    describe_score(&codec, score, lists, &version);
    return !codec.fault ? SAVE_SOUND : version > SCORES_VERSION ? SAVE_NEWER : SAVE_DAMAGED;
}

void scores_decode(Scores *scores, Slice text) {
    for (Slice line; take_tidy_line(&text, &line);) {
        Score score;
        const Soundness soundness = score_decode(line, &score, NULL);
        if (soundness == SAVE_SOUND)
            LIST_PUSH(scores->runs, score);
        else
            ++*(soundness == SAVE_NEWER ? &scores->newer_lines : &scores->damaged_lines);
    }
}

bool scores_hold(Slice text, const Origin *origin) {
    for (Slice line; take_tidy_line(&text, &line);) {
        Slice rest = line;
        if (slice_skip(&rest, "score\tname=") && slice_skip(&rest, origin->name) &&
            slice_skip(&rest, "\t") && codec_is_sealed(line))
            return true;
    }
    return false;
}

bool score_is_entered(const Origin *origin, ScoreMark *mark) {
    Bytes text = {0};
    const bool entered =
        scores_read_after(mark, &text, &(bool){false}) && scores_hold(bytes_from(&text, 0), origin);
    free(text.items);
    return entered;
}

static void list_name(char *list, size_t size, const char *name, int32_t count) {
    if (count > 0)
        text_append(list, size, "%s%s", list[0] ? "," : "", name);
    if (count > 1)
        text_append(list, size, "*%d", count);
}

static ScoreLists lists_of(const RunTally *tally) {
    ScoreLists lists = {0};
    EACH_KIND(kind)
        list_name(lists.slain, sizeof lists.slain, kind_info(kind)->name, tally->slain[kind]);
    for (int32_t feat = 0; feat < FEAT_COUNT; feat++)
        list_name(lists.feats, sizeof lists.feats, FEATS[feat].name, tally_has_feat(tally, feat));
    return lists;
}

/* A line that a crash cut short is ended first, so that it does not spoil the new one. */
static bool append_score(int file, const Score *score, const RunTally *tally, Bytes *text) {
    const int32_t before = text->count;
    if (before > 0 && text->items[before - 1] != '\n')
        LIST_PUSH(*text, '\n');
    ScoreLists lists = lists_of(tally);
    score_encode(*score, &lists, text);
    return disk_append(file, bytes_from(text, before));
}

bool score_enter(const Score *score, const RunTally *tally) {
    const Path path = scores_path();
    const int file = disk_create(path.text, O_RDWR | O_APPEND);
    if (file < 0)
        return false;
    flock(file, LOCK_EX);
    Bytes text = {0};
    const bool done = disk_read_from(file, 0, &text) &&
                      (scores_hold(bytes_from(&text, 0), &score->origin) ||
                       append_score(file, score, tally, &text)) &&
                      sync_file(file);
    free(text.items);
    disk_close(file);
    return done;
}
