#include "record/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A run on the seed of a day that is further off than this is taken for chance. */
enum { MOST_DAYS_AHEAD = 366 };

void record_free(Record *record) {
    free(record->kinds.items);
    free(record->feats.items);
    free(record->dailies.items);
    *record = (Record){0};
}

/* Where the name is, or belongs. */
static int32_t place_of_kind(const Record *record, const char *name) {
    int32_t low = 0, high = record->kinds.count;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (strcmp(record->kinds.items[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool has_kind_at(const Record *record, int32_t place, const char *name) {
    return place < record->kinds.count && strcmp(record->kinds.items[place].name, name) == 0;
}

KindRecord record_of_kind(const Record *record, Kind kind) {
    const char *name = kind_info(kind)->name;
    const int32_t place = place_of_kind(record, name);
    return has_kind_at(record, place, name) ? record->kinds.items[place] : (KindRecord){0};
}

KindRecord *record_kind_entry(Record *record, const char *name) {
    const int32_t place = place_of_kind(record, name);
    if (has_kind_at(record, place, name))
        return &record->kinds.items[place];
    LIST_RESERVE(record->kinds, record->kinds.count + 1);
    KindRecord *entry = &record->kinds.items[place];
    memmove(entry + 1, entry, (size_t)(record->kinds.count++ - place) * sizeof *entry);
    *entry = (KindRecord){0};
    snprintf(entry->name, sizeof entry->name, "%s", name);
    return entry;
}

static FeatRecord *find_feat(const Record *record, const char *name) {
    for (int32_t i = 0; i < record->feats.count; i++)
        if (strcmp(record->feats.items[i].name, name) == 0)
            return &record->feats.items[i];
    return NULL;
}

FeatRecord record_of_feat(const Record *record, int32_t feat) {
    const FeatRecord *found = find_feat(record, FEATS[feat].name);
    return found ? *found : (FeatRecord){0};
}

FeatRecord *record_feat_entry(Record *record, const char *name) {
    FeatRecord *entry = find_feat(record, name);
    if (entry)
        return entry;
    LIST_PUSH(record->feats, (FeatRecord){0});
    entry = &record->feats.items[record->feats.count - 1];
    snprintf(entry->name, sizeof entry->name, "%s", name);
    return entry;
}

int32_t record_feats_earned(const Record *record) {
    int32_t earned = 0;
    for (int32_t feat = 0; feat < FEAT_COUNT; feat++)
        earned += record_of_feat(record, feat).earned;
    return earned;
}

/* Adding runs */

static void add_to(int32_t *count, int32_t more) {
    *count = min32(RECORD_MAX_COUNT, *count + min32(RECORD_MAX_COUNT, more));
}

static void raise_to(int32_t *number, int32_t least) {
    *number = max32(*number, least);
}

static int32_t depth_of(const FinishedRun *run) {
    return clamp32(run->depth, 1, LAST_DEPTH);
}

static void add_result(Results *results, const FinishedRun *run) {
    add_to(&results->runs, 1);
    add_to(&results->wins, run->phase == PHASE_WON);
    raise_to(&results->best_depth, depth_of(run));
}

static void keep_fastest(Totals *totals, int32_t turns) {
    if (turns > 0 && (totals->fastest_win == 0 || turns < totals->fastest_win))
        totals->fastest_win = min32(turns, RECORD_MAX_COUNT);
}

/* The daily's rank is not the player's choice, so it lowers nothing. */
static void add_ranks(Totals *totals, const FinishedRun *run) {
    const bool won = run->phase == PHASE_WON;
    const int32_t next = min32(LAST_RANK, run->start.rank + won);
    if (won)
        raise_to(&totals->rank_earned, next);
    if (!run->daily)
        totals->next_rank = min32(next, totals->rank_earned);
    else if (won)
        raise_to(&totals->next_rank, next);
}

static void add_totals(Totals *totals, const FinishedRun *run) {
    add_result(&totals->all, run);
    add_result(&totals->by_start[run->start.trade][run->start.rank], run);
    add_ranks(totals, run);
    if (run->phase != PHASE_WON) {
        totals->win_streak = 0;
        return;
    }
    keep_fastest(totals, run->turns);
    add_to(&totals->win_streak, 1);
    raise_to(&totals->best_win_streak, totals->win_streak);
}

/* Any run on a day's seed is an attempt at it, even with another trade or before the day. */
static void add_attempt(Dailies *dailies, const FinishedRun *run) {
    const int32_t day = day_of_seed(run->seed);
    if (day < run->day_begun || day > run->day_begun + MOST_DAYS_AHEAD)
        return;
    Daily *daily = daily_entry(dailies, day);
    if (daily->attempts == 0 && run->daily) {
        daily->depth = depth_of(run);
        daily->won = run->phase == PHASE_WON;
    }
    add_to(&daily->attempts, 1);
}

void record_add_run(Record *record, const FinishedRun *run) {
    add_totals(&record->totals, run);
    add_attempt(&record->dailies, run);
    if (run->cause[0] == '\0')
        return;
    KindRecord *killer = record_kind_entry(record, run->cause);
    killer->met = true;
    add_to(&killer->deaths, 1);
}

void record_add_slain(Record *record, const char *name, int32_t count) {
    KindRecord *victim = record_kind_entry(record, name);
    victim->met = true;
    add_to(&victim->slain, count);
}

/* Merging */

static void merge_results(Results *results, Results other) {
    raise_to(&results->runs, other.runs);
    raise_to(&results->wins, other.wins);
    raise_to(&results->best_depth, other.best_depth);
}

static void merge_totals(Totals *totals, const Totals *other) {
    if (other->all.runs > totals->all.runs) {
        totals->win_streak = other->win_streak;
        totals->next_rank = other->next_rank;
    }
    merge_results(&totals->all, other->all);
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++)
        for (int32_t rank = 0; rank <= LAST_RANK; rank++)
            merge_results(&totals->by_start[trade][rank], other->by_start[trade][rank]);
    keep_fastest(totals, other->fastest_win);
    raise_to(&totals->best_win_streak, other->best_win_streak);
    raise_to(&totals->rank_earned, other->rank_earned);
}

static void merge_kind(KindRecord *kind, const KindRecord *other) {
    kind->met |= other->met;
    kind->taught |= other->taught;
    raise_to(&kind->slain, other->slain);
    raise_to(&kind->deaths, other->deaths);
}

void record_merge(Record *record, const Record *other) {
    record->lessons |= other->lessons;
    merge_totals(&record->totals, &other->totals);
    for (int32_t i = 0; i < other->kinds.count; i++)
        merge_kind(record_kind_entry(record, other->kinds.items[i].name), &other->kinds.items[i]);
    for (int32_t i = 0; i < other->feats.count; i++) {
        FeatRecord *feat = record_feat_entry(record, other->feats.items[i].name);
        feat->earned |= other->feats.items[i].earned;
        raise_to(&feat->best, other->feats.items[i].best);
    }
    for (int32_t i = 0; i < other->dailies.count; i++) {
        Daily *daily = daily_entry(&record->dailies, other->dailies.items[i].day);
        if (other->dailies.items[i].attempts > daily->attempts)
            *daily = other->dailies.items[i];
    }
}
