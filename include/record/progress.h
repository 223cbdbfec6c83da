/* Where a player stands: their record, and what the run in hand is adding to it. */
#ifndef RECORD_PROGRESS_H
#define RECORD_PROGRESS_H

#include "record/tally.h"

/* All zeros is a player with no record, and no run. */
typedef struct {
    Record record;
    int32_t today;

    /* The rest is for a real run alone: wandering, practice and lessons add nothing. */
    RunTally *tally; /* NULL if there is none */
    Totals before;   /* as they were without it */
    int32_t attempt; /* at the daily, from 1; 0 if it is not one */
    int32_t day;     /* of that daily */
} PlayerProgress;

/* Takes up a run, new or resumed, that the record does not yet count. The tally must outlive its
 * use here. `daily_day` is NO_DAY for a run that is no daily. */
void progress_begin(PlayerProgress *progress, RunTally *tally, const View *view, int32_t daily_day);

/* Counts a turn, and adds an event for each feat that it earns for the first time. */
void progress_count_turn(PlayerProgress *progress, const View *before, const View *after,
                         Command command, Events *events);

void progress_note_taught(PlayerProgress *progress, Kind kind);

/* The feat to suggest: one not yet earned, and if possible one that this run came near. NO_FEAT if
 * all are earned. */
int32_t progress_near_feat(const PlayerProgress *progress, const View *view);

/* What to offer after this run, and the highest rank that may be offered. */
Start progress_next_start(const PlayerProgress *progress, const View *view);
int32_t progress_top_rank(const PlayerProgress *progress, const View *view);

#endif
