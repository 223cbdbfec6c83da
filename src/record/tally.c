#include "record/tally.h"

#include "counters.h"

void tally_count_turn(RunTally *tally, const PlayedTurn *turn) {
    EACH_EVENT(event, turn)
        if (event->type == EVENT_KILLED && event->players_doing &&
            tally->slain[event->whom] < RECORD_MAX_COUNT)
            tally->slain[event->whom]++;
    for (int32_t feat = 0; feat < FEAT_COUNT; feat++)
        feat_count_turn(&FEATS[feat], &tally->feats[feat], turn);
}

void record_add_tally(Record *record, const RunTally *tally) {
    EACH_KIND(kind) {
        if (tally->new_kinds[kind])
            record_kind_entry(record, kind_info(kind)->name)->met = true;
        if (tally->taught[kind])
            record_kind_entry(record, kind_info(kind)->name)->taught = true;
    }
    for (int32_t feat = 0; feat < FEAT_COUNT; feat++) {
        if (tally->feats[feat].best == 0)
            continue;
        FeatRecord *entry = record_feat_entry(record, FEATS[feat].name);
        entry->best = max32(entry->best, tally->feats[feat].best);
        entry->earned |= tally_has_feat(tally, feat);
    }
}
