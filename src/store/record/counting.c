/* Adds the lines of the score file to the record. */
#include "format.h"

#include "store/scores/file.h"

/* Never 0, which is no run. */
static int32_t tag_of(const Origin *origin) {
    return 1 + (int32_t)(slice_checksum(slice_of(origin->name)) % INT32_MAX);
}

static bool is_recent(const Counted *counted, const Origin *origin) {
    const int32_t tag = tag_of(origin);
    for (int32_t i = 0; i < RECENT_RUNS; i++)
        if (counted->recent[i] == tag)
            return true;
    return false;
}

/* Moves past the last line that is known to be counted, and returns whether there is one. */
static bool skip_counted(const Counted *counted, Slice *text) {
    bool found = false;
    Slice rest = *text;
    Score score;
    for (Slice line; counted->recent[0] && take_tidy_line(&rest, &line);)
        if (score_decode(line, &score, NULL) == SAVE_SOUND && is_recent(counted, &score.origin)) {
            *text = rest;
            found = true;
        }
    return found;
}

/* Takes the next name of one of a score's lists, and returns its count; 0 if it is unsound. */
static int32_t take_listed(Slice *list, char name[RECORD_NAME_SIZE]) {
    Slice item = slice_take(list, ',');
    const Slice word = slice_take(&item, '*');
    uint64_t count = 1;
    if (word.start == word.end || slice_size(word) >= RECORD_NAME_SIZE ||
        (item.start < item.end && !slice_number(item, &count)) || count > RECORD_MAX_COUNT)
        return 0;
    memcpy(name, word.start, slice_size(word));
    name[slice_size(word)] = '\0';
    return (int32_t)count;
}

static void count_lists(Record *record, const ScoreLists *lists) {
    char name[RECORD_NAME_SIZE];
    for (Slice list = slice_of(lists->slain); list.start < list.end;) {
        const int32_t count = take_listed(&list, name);
        if (count > 0)
            record_add_slain(record, name, count);
    }
    for (Slice list = slice_of(lists->feats); list.start < list.end;)
        if (take_listed(&list, name) > 0)
            record_feat_entry(record, name)->earned = true;
}

static void count_score(StoredRecord *stored, const Score *score) {
    const FinishedRun run = {.seed = score->seed.value,
                             .start = score->start,
                             .day_begun = day_of(score->origin.started),
                             .daily = origin_is_daily(&score->origin, &score->seed, score->start),
                             .phase = score->phase,
                             .cause = score->cause,
                             .depth = score->depth,
                             .turns = score->turns};
    record_add_run(&stored->record, &run);
    Counted *counted = &stored->counted;
    memmove(counted->recent + 1, counted->recent, (RECENT_RUNS - 1) * sizeof *counted->recent);
    counted->recent[0] = tag_of(&score->origin);
    counted->ended = score->played;
}

/* In a file that has none of the runs counted last, only the clock can say which are new. */
void record_count_scores(StoredRecord *stored, Slice text, bool whole_file) {
    const bool by_time = whole_file && !skip_counted(&stored->counted, &text);
    const uint64_t since = by_time ? stored->counted.ended : 0;
    Score score;
    ScoreLists lists;
    for (Slice line; take_tidy_line(&text, &line);)
        if (score_decode(line, &score, &lists) == SAVE_SOUND && score.played >= since) {
            count_score(stored, &score);
            count_lists(&stored->record, &lists);
        }
}
