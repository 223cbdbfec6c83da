/* `raydelve record`: the record as text, or as one line of JSON. */
#include "cli/commands.h"

#include "cli/output.h"
#include "export/escape.h"
#include "store/record.h"
#include "store/scores.h"
#include "ui/plain/record.h"

#include <errno.h>
#include <time.h>

/* The comma that goes before each of a list's items but the first. */
static const char *separator(int32_t *count) {
    return (*count)++ > 0 ? "," : "";
}

static void print_json_names(FILE *out, const Record *record) {
    fputs(",\"met\":[", out);
    for (int32_t i = 0, count = 0; i < record->kinds.count; i++)
        if (record->kinds.items[i].met)
            print_json_string(out, separator(&count), record->kinds.items[i].name);
    fputs("],\"feats\":[", out);
    for (int32_t i = 0, count = 0; i < record->feats.count; i++)
        if (record->feats.items[i].earned)
            print_json_string(out, separator(&count), record->feats.items[i].name);
    fputc(']', out);
}

static void print_json_starts(FILE *out, const Totals *totals) {
    fputs(",\"starts\":[", out);
    for (int32_t trade = 0, count = 0; trade < TRADE_COUNT; trade++)
        for (int32_t rank = 0; rank <= LAST_RANK; rank++) {
            const Results results = totals->by_start[trade][rank];
            if (results.runs > 0)
                fprintf(
                    out,
                    "%s{\"trade\":\"%s\",\"rank\":%d,\"runs\":%d,\"wins\":%d,\"best_depth\":%d}",
                    separator(&count), kind_info(trade_kind(trade))->name, rank, results.runs,
                    results.wins, results.best_depth);
        }
    fputc(']', out);
}

static void print_json_kills(FILE *out, const Record *record) {
    fputs(",\"kills\":[", out);
    for (int32_t i = 0, count = 0; i < record->kinds.count; i++) {
        const KindRecord *kind = &record->kinds.items[i];
        if (kind->slain == 0 && kind->deaths == 0)
            continue;
        fputs(separator(&count), out);
        print_json_string(out, "{\"name\":", kind->name);
        fprintf(out, ",\"slain\":%d,\"deaths\":%d}", kind->slain, kind->deaths);
    }
    fputc(']', out);
}

static void print_json_dailies(FILE *out, const Dailies *dailies) {
    fputs(",\"dailies\":[", out);
    for (int32_t i = 0, count = 0; i < dailies->count; i++) {
        const Daily *daily = &dailies->items[i];
        if (daily->depth > 0)
            fprintf(out, "%s{\"date\":\"%s\",\"depth\":%d,\"won\":%s,\"attempts\":%d}",
                    separator(&count), date_of(daily->day).text, daily->depth,
                    daily->won ? "true" : "false", daily->attempts);
    }
    fputc(']', out);
}

static void print_json(FILE *out, const Record *record, int32_t today) {
    const Totals *totals = &record->totals;
    fprintf(out, "{\"runs\":%d,\"wins\":%d,\"best_depth\":%d,\"rank_earned\":%d", totals->all.runs,
            totals->all.wins, totals->all.best_depth, totals->rank_earned);
    fprintf(out, ",\"win_streak\":%d,\"best_win_streak\":%d", totals->win_streak,
            totals->best_win_streak);
    fprintf(out, ",\"daily_streak\":%d,\"best_daily_streak\":%d",
            daily_streak(&record->dailies, today), daily_best_streak(&record->dailies));
    print_json_names(out, record);
    print_json_starts(out, totals);
    print_json_kills(out, record);
    print_json_dailies(out, &record->dailies);
    fputs("}\n", out);
}

static void print_text(FILE *out, const PlayerProgress *progress) {
    for (RecordPart part = 0; part < PART_COUNT; part++) {
        fputs(part > 0 ? "\n" : "", out);
        plain_record(out, progress, part);
    }
}

static void warn(const char *what) {
    Failure warning;
    fail(&warning, "%s %s", record_path().text, what);
    fprintf(stderr, "raydelve: %s\n", warning.text);
}

static bool load(Record *record, Failure *failure) {
    const RecordState state = record_read(record);
    if (state == RECORD_UNREADABLE || state == RECORD_SCORES_UNREADABLE)
        return fail(failure, "cannot read %s: %s; mend that, or move it aside",
                    (state == RECORD_UNREADABLE ? record_path() : scores_path()).text,
                    strerror(errno));
    if (state == RECORD_NEWER)
        warn("is from a newer release; upgrade raydelve to see all of it");
    else if (state == RECORD_DAMAGED)
        warn(record_update(NULL) ? "was damaged; it is set aside, and rebuilt from the scores"
                                 : "is damaged and cannot be replaced; this is from the scores");
    return true;
}

bool run_record_command(const Args *args, Failure *failure) {
    PlayerProgress progress = {.today = day_of((uint64_t)time(NULL))};
    Output output;
    bool done = load(&progress.record, failure) && output_open(&output, args->output, failure);
    if (done) {
        if (args->format == FORMAT_JSON)
            print_json(output.stream, &progress.record, progress.today);
        else
            print_text(output.stream, &progress);
        done = output_finish(&output, failure);
    }
    record_free(&progress.record);
    return done;
}
