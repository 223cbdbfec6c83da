#include "ui/plain/record.h"

#include <ctype.h>

enum { LISTED_DAYS = 4 * DAYS_A_WEEK };

static void print_trade(FILE *out, const Totals *totals, int32_t trade) {
    for (int32_t rank = 0; rank <= LAST_RANK; rank++) {
        const Results results = totals->by_start[trade][rank];
        if (results.runs > 0)
            fprintf(out, "  %s: %s, in %s.\n", start_name((Start){trade, rank, false}).text,
                    best_result_words(results).text, amount_of(results.runs, "run").text);
    }
}

static void print_dailies(FILE *out, const Dailies *dailies, int32_t today) {
    char text[WORDS_SIZE];
    fprintf(out, "Dailies. %s\n", daily_streak_words(dailies, today, text));
    fprintf(out, "  %s\n", todays_daily_words(dailies, today, text));
    for (int32_t day = today - 1; day > today - LISTED_DAYS; day--) {
        const Daily daily = daily_on(dailies, day);
        if (daily.won)
            fprintf(out, "  %s: won.\n", date_of(day).text);
        else if (daily.depth > 0)
            fprintf(out, "  %s: level %d.\n", date_of(day).text, daily.depth);
    }
}

static void print_runs(FILE *out, const Record *record, int32_t today) {
    char text[WORDS_SIZE];
    fprintf(out, "%s\n", totals_words(&record->totals, text));
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++)
        print_trade(out, &record->totals, trade);
    fprintf(out, "%s\n", rank_words(&record->totals, text));
    print_dailies(out, &record->dailies, today);
}

static void print_feats(FILE *out, const Record *record) {
    for (int32_t feat = 0; feat < FEAT_COUNT; feat++) {
        const FeatRecord state = record_of_feat(record, feat);
        fprintf(out, "  %s", FEATS[feat].name);
        if (state.earned)
            fputs(", earned", out);
        else if (state.best > 0)
            fprintf(out, ", %d of %d", state.best, FEATS[feat].goal);
        fprintf(out, ": %s\n", FEATS[feat].about);
    }
}

static void print_kinds(FILE *out, const Record *record, RecordPart part) {
    Kind kinds[KIND_COUNT];
    char text[WORDS_SIZE];
    const int32_t count = record_part_kinds(record, part, kinds);
    for (int32_t i = 0; i < count; i++) {
        fprintf(out, "  %s: %s", kind_info(kinds[i])->name, record_card_words(kinds[i], text));
        record_figures_words(record, kinds[i], text);
        fprintf(out, "%s%s\n", text[0] ? " " : "", text);
    }
}

void plain_record(FILE *out, const PlayerProgress *progress, RecordPart part) {
    const Record *record = &progress->record;
    if (part == PART_RUNS) {
        print_runs(out, record, progress->today);
        return;
    }
    const PartCount count = record_part_count(record, part);
    const char *name = RECORD_PART_NAMES[part];
    fprintf(out, "%c%s %s: %d of %d.\n", toupper((unsigned char)name[0]), name + 1,
            part == PART_FEATS ? "earned" : "met", count.found, count.total);
    if (part == PART_FEATS)
        print_feats(out, record);
    else
        print_kinds(out, record, part);
}
