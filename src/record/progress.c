#include "record/progress.h"

/* Notes what has been met since `before`, or with NULL in the whole run. */
static void note_kinds(PlayerProgress *progress, const Hero *hero, const Hero *before) {
    EACH_KIND(kind) {
        if (!hero->met[kind] || (before && before->met[kind]) ||
            record_of_kind(&progress->record, kind).met)
            continue;
        progress->tally->new_kinds[kind] = true;
        record_kind_entry(&progress->record, kind_info(kind)->name)->met = true;
    }
}

void progress_begin(PlayerProgress *progress, RunTally *tally, const View *view,
                    int32_t daily_day) {
    progress->tally = tally;
    progress->before = progress->record.totals;
    progress->day = daily_day;
    progress->attempt =
        daily_day == NO_DAY ? 0 : daily_on(&progress->record.dailies, daily_day).attempts + 1;
    note_kinds(progress, &view->hero, NULL);
    record_add_tally(&progress->record, tally);
}

static void announce_feat(Events *events, const View *view, int32_t feat) {
    if (events->count < MAX_EVENTS)
        events->items[events->count++] = (Event){.type = EVENT_SAID,
                                                 .text = FEATS[feat].announcement,
                                                 .tone = TONE_GOOD,
                                                 .at = view->at};
}

void progress_count_turn(PlayerProgress *progress, const View *before, const View *after,
                         Command command, Events *events) {
    RunTally *tally = progress->tally;
    const RunTally was = *tally;
    tally_count_turn(tally, &(PlayedTurn){before, after, command, events});
    note_kinds(progress, &after->hero, &before->hero);
    bool improved = false;
    for (int32_t feat = 0; feat < FEAT_COUNT; feat++) {
        if (tally->feats[feat].best == was.feats[feat].best)
            continue;
        improved = true;
        if (tally_has_feat(tally, feat) && !record_of_feat(&progress->record, feat).earned) {
            tally->new_feats[feat] = true;
            announce_feat(events, after, feat);
        }
    }
    if (improved)
        record_add_tally(&progress->record, tally);
}

void progress_note_taught(PlayerProgress *progress, Kind kind) {
    progress->tally->taught[kind] = true;
    record_kind_entry(&progress->record, kind_info(kind)->name)->taught = true;
}

/* Whether the player has what the feat needs, or at least knows of it. */
static bool is_within_reach(const PlayerProgress *progress, const View *view, const Feat *feat) {
    if (feat->trade)
        return feat->trade == view->hero.trade;
    return !feat->subject || record_of_kind(&progress->record, feat->subject).met;
}

int32_t progress_near_feat(const PlayerProgress *progress, const View *view) {
    enum { WHOLE = 100 };
    int32_t nearest = NO_FEAT, highest = -1;
    for (int32_t feat = 0; feat < FEAT_COUNT; feat++) {
        const int32_t best = progress->tally ? progress->tally->feats[feat].best : 0;
        const int32_t nearness =
            WHOLE * best / FEATS[feat].goal + is_within_reach(progress, view, &FEATS[feat]);
        if (nearness > highest && !record_of_feat(&progress->record, feat).earned) {
            nearest = feat;
            highest = nearness;
        }
    }
    return nearest;
}

Start progress_next_start(const PlayerProgress *progress, const View *view) {
    Start start = {.trade = trade_number(view->hero.trade), .rank = view_rank_earned(view)};
    if (progress->attempt > 0)
        start.rank = max32(progress->before.next_rank, view->phase == PHASE_WON ? start.rank : 0);
    return start;
}

int32_t progress_top_rank(const PlayerProgress *progress, const View *view) {
    return max32(progress->record.totals.rank_earned, view_rank_earned(view));
}
