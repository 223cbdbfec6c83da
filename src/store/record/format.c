/* Each line has its own checksum, so that damage to one loses no other. A name here is part of the
 * format: never change or reuse one. */
#include "format.h"

#include "store/formats.h"
#include "store/parts.h"

#include <stdlib.h>

#define COUNT ((Range){0, RECORD_MAX_COUNT})
#define DEPTH ((Range){0, LAST_DEPTH})
#define RANK ((Range){0, LAST_RANK})

typedef struct {
    int32_t version, lines;
} Heading;

static void describe_heading(Codec *codec, Heading *heading) {
    codec_record(codec, "record");
    codec_numbers(codec, "version", ONE(heading->version), (Range){1, INT32_MAX});
    codec_numbers(codec, "lines", ONE(heading->lines), COUNT);
}

static void describe_counted(Codec *codec, Counted *counted) {
    codec_record(codec, "counted");
    describe_score_mark(codec, &counted->mark);
    codec_numbers(codec, "recent", MANY(counted->recent, RECENT_RUNS), (Range){0, INT32_MAX});
    codec_bits64(codec, "ended", &counted->ended);
}

static void describe_results(Codec *codec, Results *results, int32_t count) {
    codec_numbers(codec, "runs", EACH(results, count, runs), COUNT);
    codec_numbers(codec, "wins", EACH(results, count, wins), COUNT);
    codec_numbers(codec, "depth", EACH(results, count, best_depth), DEPTH);
}

static void describe_totals(Codec *codec, Totals *totals) {
    codec_record(codec, "totals");
    describe_results(codec, &totals->all, 1);
    codec_numbers(codec, "fastest_win", ONE(totals->fastest_win), COUNT);
    codec_numbers(codec, "win_streak", ONE(totals->win_streak), COUNT);
    codec_numbers(codec, "best_win_streak", ONE(totals->best_win_streak), COUNT);
    codec_numbers(codec, "rank_earned", ONE(totals->rank_earned), RANK);
    codec_numbers(codec, "next_rank", ONE(totals->next_rank), RANK);
}

/* When reading, the line says which trade it is. */
static void describe_results_of_trade(Codec *codec, Totals *totals, int32_t trade) {
    codec_record(codec, "trade");
    describe_trade(codec, "name", &trade);
    describe_results(codec, totals->by_start[trade], LAST_RANK + 1);
}

static void describe_dailies(Codec *codec, Dailies *dailies) {
    codec_record(codec, "dailies");
    /* Each day takes a byte or more, so a wild count asks for no great memory. */
    const size_t most = codec_is_reading(codec) ? slice_size(codec->text) : INT32_MAX;
    codec_numbers(codec, "count", ONE(dailies->count), (Range){0, (int32_t)most});
    if (dailies->count == 0)
        return;
    if (codec_is_reading(codec)) {
        dailies->capacity = dailies->count;
        dailies->items = memory_new(dailies->count, sizeof *dailies->items);
    }
    Daily *days = dailies->items;
    codec_numbers(codec, "days", EACH(days, dailies->count, day), (Range){0, LAST_DAY});
    codec_numbers(codec, "attempts", EACH(days, dailies->count, attempts), COUNT);
    codec_numbers(codec, "depths", EACH(days, dailies->count, depth), DEPTH);
    codec_numbers(codec, "wins", EACH(days, dailies->count, won), (Range){0, 1});
    for (int32_t i = 1; i < dailies->count; i++)
        codec_require(codec, days[i - 1].day < days[i].day, "days");
}

static void describe_name(Codec *codec, const char *record, char name[RECORD_NAME_SIZE]) {
    codec_record(codec, record);
    codec_words(codec, "name", name, RECORD_NAME_SIZE);
    codec_require(codec, name[0] != '\0', "name");
}

static void describe_kind(Codec *codec, KindRecord *kind) {
    describe_name(codec, "kind", kind->name);
    codec_flag(codec, "met", &kind->met);
    codec_flag(codec, "taught", &kind->taught);
    codec_numbers(codec, "slain", ONE(kind->slain), COUNT);
    codec_numbers(codec, "deaths", ONE(kind->deaths), COUNT);
}

static void describe_feat(Codec *codec, FeatRecord *feat) {
    describe_name(codec, "feat", feat->name);
    codec_flag(codec, "earned", &feat->earned);
    codec_numbers(codec, "best", ONE(feat->best), COUNT);
}

static void describe_lessons(Codec *codec, Record *record) {
    codec_record(codec, "lessons");
    codec_bits64(codec, "passed", &record->lessons);
}

/* Writing */

/* Seals the line that began at `start`, and moves that on to the next. */
static void end_line(Codec *codec, int32_t *start) {
    codec_seal(codec, *start);
    *start = codec->out->count;
}

void record_encode(StoredRecord *stored, Bytes *out) {
    enum { SINGLE_LINES = 4 };
    Record *record = &stored->record;
    Heading heading = {RECORD_VERSION, SINGLE_LINES + TRADE_COUNT + (record->lessons != 0) +
                                           record->feats.count + record->kinds.count};
    Codec codec = codec_writing(out);
    int32_t start = out->count = 0;
    describe_heading(&codec, &heading);
    end_line(&codec, &start);
    describe_counted(&codec, &stored->counted);
    end_line(&codec, &start);
    describe_totals(&codec, &record->totals);
    end_line(&codec, &start);
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++) {
        describe_results_of_trade(&codec, &record->totals, trade);
        end_line(&codec, &start);
    }
    describe_dailies(&codec, &record->dailies);
    end_line(&codec, &start);
    if (record->lessons) {
        describe_lessons(&codec, record);
        end_line(&codec, &start);
    }
    for (int32_t i = 0; i < record->feats.count; i++) {
        describe_feat(&codec, &record->feats.items[i]);
        end_line(&codec, &start);
    }
    for (int32_t i = 0; i < record->kinds.count; i++) {
        describe_kind(&codec, &record->kinds.items[i]);
        end_line(&codec, &start);
    }
}

/* Reading */

static void read_kind(Codec *codec, Record *record) {
    KindRecord kind = {0};
    describe_kind(codec, &kind);
    if (!codec->fault)
        *record_kind_entry(record, kind.name) = kind;
}

static void read_feat(Codec *codec, Record *record) {
    FeatRecord feat = {0};
    describe_feat(codec, &feat);
    if (!codec->fault)
        *record_feat_entry(record, feat.name) = feat;
}

static void read_dailies(Codec *codec, Record *record) {
    Dailies dailies = {0};
    describe_dailies(codec, &dailies);
    free(codec->fault ? dailies.items : record->dailies.items);
    if (!codec->fault)
        record->dailies = dailies;
}

/* Returns whether the line is sound. One that is not leaves nothing but numbers within range. */
static bool read_line(StoredRecord *stored, Heading *heading, Slice line) {
    if (!codec_is_sealed(line))
        return false;
    Codec codec = codec_reading(line);
    const Slice name = slice_take(&line, '\t');
    if (slice_is(name, "kind"))
        read_kind(&codec, &stored->record);
    else if (slice_is(name, "feat"))
        read_feat(&codec, &stored->record);
    else if (slice_is(name, "dailies"))
        read_dailies(&codec, &stored->record);
    else if (slice_is(name, "lessons"))
        describe_lessons(&codec, &stored->record);
    else if (slice_is(name, "trade"))
        describe_results_of_trade(&codec, &stored->record.totals, 0);
    else if (slice_is(name, "totals"))
        describe_totals(&codec, &stored->record.totals);
    else if (slice_is(name, "counted"))
        describe_counted(&codec, &stored->counted);
    else if (slice_is(name, "record"))
        describe_heading(&codec, heading);
    return !codec.fault;
}

Soundness record_decode(StoredRecord *stored, Slice text) {
    Heading heading = {0};
    int32_t lines = 0;
    bool sound = true;
    for (Slice line; take_tidy_line(&text, &line); lines++)
        sound = read_line(stored, &heading, line) && sound;
    if (heading.version > RECORD_VERSION)
        return SAVE_NEWER;
    return sound && heading.version > 0 && heading.lines == lines ? SAVE_SOUND : SAVE_DAMAGED;
}
