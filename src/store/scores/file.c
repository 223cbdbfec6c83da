#include "file.h"

#include "base/sync.h"
#include "base/text.h"
#include "store/disk.h"
#include "store/formats.h"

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

/* The name comes first in every version, for scores_hold. Each line has its own version, since
 * one file collects the runs of many releases. */
static void describe_score(Codec *codec, Score *score, int32_t *version) {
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
    const char *trades[TRADE_COUNT];
    for (int32_t i = 0; i < TRADE_COUNT; i++)
        trades[i] = kind_info(trade_kind(i))->name;
    codec_names(codec, "trade", ONE(score->start.trade), NAMES(trades));
    codec_numbers(codec, "rank", ONE(score->start.rank), (Range){0, LAST_RANK});
    codec_bits64(codec, "ended", &score->played);
}

void score_encode(Score score, Bytes *out) {
    const int32_t start = out->count;
    Codec codec = codec_writing(out);
    describe_score(&codec, &score, &(int32_t){SCORES_VERSION});
    codec_seal(&codec, start);
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r';
}

/* Takes the next line, less whatever an editor may have put round it. */
static Slice take_line(Slice *text) {
    Slice line = slice_take(text, '\n');
    slice_skip(&line, TEXT_BYTE_ORDER_MARK);
    while (line.start < line.end && is_blank(line.start[0]))
        line.start++;
    while (line.start < line.end && is_blank(line.end[-1]))
        line.end--;
    return line;
}

static void decode_line(Scores *scores, Slice line) {
    if (!codec_is_sealed(line)) {
        scores->damaged_lines++;
        return;
    }
    Score score = {0};
    int32_t version = 0;
    Codec codec = codec_reading(line);
    describe_score(&codec, &score, &version);
    if (!codec.fault)
        LIST_PUSH(scores->runs, score);
    else
        ++*(version > SCORES_VERSION ? &scores->newer_lines : &scores->damaged_lines);
}

void scores_decode(Scores *scores, Slice text) {
    while (text.start < text.end) {
        const Slice line = take_line(&text);
        if (line.start < line.end)
            decode_line(scores, line);
    }
}

bool scores_hold(Slice text, const Origin *origin) {
    while (text.start < text.end) {
        const Slice line = take_line(&text);
        Slice rest = line;
        if (slice_skip(&rest, "score\tname=") && slice_skip(&rest, origin->name) &&
            slice_skip(&rest, "\t") && codec_is_sealed(line))
            return true;
    }
    return false;
}

bool score_is_entered(const Origin *origin) {
    Bytes text = {0};
    const bool entered =
        disk_read(scores_path().text, &text) && scores_hold(bytes_from(&text, 0), origin);
    free(text.items);
    return entered;
}

/* A line that a crash cut short is ended first, so that it does not spoil the new one. */
static bool append_score(int file, const Score *score, Bytes *text) {
    const int32_t before = text->count;
    if (before > 0 && text->items[before - 1] != '\n')
        LIST_PUSH(*text, '\n');
    score_encode(*score, text);
    return disk_append(file, bytes_from(text, before));
}

bool score_enter(const Score *score) {
    const Path path = scores_path();
    const int file = disk_create(path.text, O_RDWR | O_APPEND);
    if (file < 0)
        return false;
    flock(file, LOCK_EX);
    Bytes text = {0};
    const bool done =
        disk_read_open(file, &text) &&
        (scores_hold(bytes_from(&text, 0), &score->origin) || append_score(file, score, &text)) &&
        sync_file(file);
    free(text.items);
    disk_close(file);
    return done;
}
