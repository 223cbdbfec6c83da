/* What one run has to add to the record. It is saved with the run. */
#ifndef RECORD_TALLY_H
#define RECORD_TALLY_H

#include "record/record.h"

/* All zeros is the start of a run. */
typedef struct {
    int32_t slain[KIND_COUNT]; /* that the player saw die by their doing */
    FeatCount feats[FEAT_COUNT];
    bool taught[KIND_COUNT]; /* the cards that it has shown */
    /* What the record lacked until this run. */
    bool new_kinds[KIND_COUNT], new_feats[FEAT_COUNT];
} RunTally;

void tally_count_turn(RunTally *tally, const PlayedTurn *turn);

static inline bool tally_has_feat(const RunTally *tally, int32_t feat) {
    return tally->feats[feat].best >= FEATS[feat].goal;
}

/* Adds what has been met, taught and achieved. Doing so twice does no harm. The kills wait for the
 * run's score. */
void record_add_tally(Record *record, const RunTally *tally);

#endif
