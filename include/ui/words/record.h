/* The record, the feats and the daily, in words. Those that take `text` replace it and return it,
 * and leave it empty if there is nothing to say. */
#ifndef UI_WORDS_RECORD_H
#define UI_WORDS_RECORD_H

#include "base/text.h"
#include "record/progress.h"
#include "ui/words/descriptions.h"

/* For the end of a run. Each is empty unless the run is a real one. */

/* "New: the feat Bonfire, keg ram, tattle and 3 more." It fits a line of 76 columns. */
const char *news_words(const PlayerProgress *progress, const View *view, char text[WORDS_SIZE]);

/* "A feat to try: Bury 3 monsters with one keystone. You got 2." */
const char *near_feat_words(const PlayerProgress *progress, const View *view,
                            char text[WORDS_SIZE]);

/* "Your deepest run yet: your best was level 4." */
const char *against_best_words(const PlayerProgress *progress, const View *view,
                               char text[WORDS_SIZE]);

/* At any time in a daily: its date, and whether this attempt counts. */
const char *daily_words(const PlayerProgress *progress, const View *view, char text[WORDS_SIZE]);

/* The line to paste to a friend: the result, the way down, and the command for the same run. */
const char *share_words(const PlayerProgress *progress, const View *view, char text[WORDS_SIZE]);

/* For the record itself. */

/* Runs, wins and the best of them; and the rank earned, with any streak of wins. */
const char *totals_words(const Totals *totals, char text[WORDS_SIZE]);
const char *rank_words(const Totals *totals, char text[WORDS_SIZE]);

/* "2 wins" or "level 7"; empty for no runs. */
Amount best_result_words(Results results);

/* "Streak: 3 days now, 5 at best."; and "Today's daily: thief, rank 2. You won." */
const char *daily_streak_words(const Dailies *dailies, int32_t today, char text[WORDS_SIZE]);
const char *todays_daily_words(const Dailies *dailies, int32_t today, char text[WORDS_SIZE]);

/* The parts of the record. The last three list the kinds that have been met. */
typedef enum {
    PART_RUNS,
    PART_FEATS,
    PART_MONSTERS,
    PART_ITEMS,
    PART_RELICS,
    PART_COUNT
} RecordPart;

/* "runs", "feats", ... */
extern const char *const RECORD_PART_NAMES[PART_COUNT];

/* PART_RUNS for a kind that no part lists. */
RecordPart record_part_of(Kind kind);

/* How many of a part's feats or kinds the record has, out of all. */
typedef struct {
    int32_t found, total;
} PartCount;

PartCount record_part_count(const Record *record, RecordPart part);

/* Fills in those of the part that have been met, by name, and returns how many. */
int32_t record_part_kinds(const Record *record, RecordPart part, Kind kinds[KIND_COUNT]);

/* A kind's card, as on the first level; and a monster's strength, with the kills either way. */
const char *record_card_words(Kind kind, char text[WORDS_SIZE]);
const char *record_figures_words(const Record *record, Kind kind, char text[WORDS_SIZE]);

/* "12 more to meet." */
const char *unmet_words(PartCount count, char text[WORDS_SIZE]);

#endif
