/* The record: all that is remembered from one run to the next. Kinds and feats go by name, so that
 * it keeps those that this release does not have. */
#ifndef RECORD_RECORD_H
#define RECORD_RECORD_H

#include "record/daily.h"
#include "record/feats.h"

enum { RECORD_NAME_SIZE = 48, RECORD_MAX_COUNT = 1000000000 };

typedef struct {
    int32_t runs, wins, best_depth;
} Results;

/* Of finished runs. */
typedef struct {
    Results all, by_start[TRADE_COUNT][LAST_RANK + 1];
    int32_t fastest_win; /* in turns; 0 before the first */
    int32_t win_streak, best_win_streak;
    int32_t rank_earned; /* one above the highest that has been won */
    int32_t next_rank;   /* the one at which to go on: as last played, or as just earned */
} Totals;

typedef struct {
    char name[RECORD_NAME_SIZE];
    bool met, taught;
    int32_t slain;  /* by the player, in finished runs */
    int32_t deaths; /* of the player, by it */
} KindRecord;

typedef struct {
    char name[RECORD_NAME_SIZE];
    bool earned;
    int32_t best;
} FeatRecord;

/* All zeros is an empty record. */
typedef struct {
    Totals totals;
    LIST(KindRecord) kinds; /* in order of name */
    LIST(FeatRecord) feats;
    Dailies dailies;
    uint64_t lessons; /* a lesson_bit for each that has been passed */
} Record;

static inline uint64_t lesson_bit(int32_t number) {
    return UINT64_C(1) << (number - 1);
}

static inline bool record_has_lesson(const Record *record, int32_t number) {
    return record->lessons & lesson_bit(number);
}

void record_free(Record *record);

/* All zeros for one that it lacks. */
KindRecord record_of_kind(const Record *record, Kind kind);
FeatRecord record_of_feat(const Record *record, int32_t feat);

int32_t record_feats_earned(const Record *record);

/* These add an empty entry if need be. The pointer lasts until the next is added. */
KindRecord *record_kind_entry(Record *record, const char *name);
FeatRecord *record_feat_entry(Record *record, const char *name);

typedef struct {
    uint64_t seed;
    Start start;
    int32_t day_begun;
    bool daily;
    Phase phase;
    const char *cause; /* of death, or empty */
    int32_t depth, turns;
} FinishedRun;

/* Each run must be added once, in the order in which they ended. */
void record_add_run(Record *record, const FinishedRun *run);
void record_add_slain(Record *record, const char *name, int32_t count);

/* Takes from another record of the same runs whatever that one has more of. */
void record_merge(Record *record, const Record *other);

#endif
