/* The record's own words, for its screen and its text. */
#include "ui/words/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

const char *const RECORD_PART_NAMES[PART_COUNT] = {[PART_RUNS] = "runs",
                                                   [PART_FEATS] = "feats",
                                                   [PART_MONSTERS] = "monsters",
                                                   [PART_ITEMS] = "items",
                                                   [PART_RELICS] = "relics"};

const char *totals_words(const Totals *totals, char text[WORDS_SIZE]) {
    const Results all = totals->all;
    text[0] = '\0';
    if (all.runs == 0)
        add_sentence(text, "no run has ended yet");
    else if (all.wins == 0)
        add_sentence(text, "%s. Your best is level %d of %d", amount_of(all.runs, "run").text,
                     all.best_depth, LAST_DEPTH);
    else
        add_sentence(text, "%s and %s. The fastest took %s", amount_of(all.runs, "run").text,
                     amount_of(all.wins, "win").text, amount_of(totals->fastest_win, "turn").text);
    return text;
}

const char *rank_words(const Totals *totals, char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (totals->all.wins == 0)
        add_sentence(text, "a win earns rank 1, which adds a harder rule");
    else
        add_sentence(text, "you have earned rank %d of %d. Wins in a row: %d now, %d at best",
                     totals->rank_earned, LAST_RANK, totals->win_streak, totals->best_win_streak);
    return text;
}

Amount best_result_words(Results results) {
    Amount words = {""};
    if (results.wins > 0)
        return amount_of(results.wins, "win");
    if (results.runs > 0)
        snprintf(words.text, sizeof words.text, "level %d", results.best_depth);
    return words;
}

const char *daily_streak_words(const Dailies *dailies, int32_t today, char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (daily_best_streak(dailies) == 0)
        add_sentence(text, "finish the daily each day to build a streak");
    else
        add_sentence(text, "streak: %s now, %d at best",
                     amount_of(daily_streak(dailies, today), "day").text,
                     daily_best_streak(dailies));
    return text;
}

const char *todays_daily_words(const Dailies *dailies, int32_t today, char text[WORDS_SIZE]) {
    const Daily daily = daily_on(dailies, today);
    text[0] = '\0';
    add_sentence(text, "today's daily: %s", start_name(start_of_daily(today)).text);
    if (daily.attempts == 0)
        add_sentence(text, "not finished yet");
    else if (daily.depth == 0)
        add_sentence(text, "its seed was played first, so it cannot count");
    else if (daily.won)
        add_sentence(text, "you won");
    else
        add_sentence(text, "you reached level %d", daily.depth);
    return text;
}

RecordPart record_part_of(Kind kind) {
    switch (category_of(kind)) {
    case CATEGORY_MONSTER:
        return PART_MONSTERS;
    case CATEGORY_WEAPON:
    case CATEGORY_ARMOUR:
    case CATEGORY_CONSUMABLE:
    case CATEGORY_UPGRADE:
        return PART_ITEMS;
    case CATEGORY_RELIC:
        return PART_RELICS;
    default:
        return PART_RUNS;
    }
}

PartCount record_part_count(const Record *record, RecordPart part) {
    if (part == PART_FEATS)
        return (PartCount){record_feats_earned(record), FEAT_COUNT};
    PartCount count = {0};
    EACH_KIND(kind)
        if (record_part_of(kind) == part) {
            count.found += record_of_kind(record, kind).met;
            count.total++;
        }
    return count;
}

static int by_name(const void *first, const void *second) {
    return strcasecmp(kind_info(*(const Kind *)first)->name,
                      kind_info(*(const Kind *)second)->name);
}

int32_t record_part_kinds(const Record *record, RecordPart part, Kind kinds[KIND_COUNT]) {
    int32_t count = 0;
    EACH_KIND(kind)
        if (record_part_of(kind) == part && record_of_kind(record, kind).met)
            kinds[count++] = kind;
    qsort(kinds, (size_t)count, sizeof *kinds, by_name);
    return count;
}

const char *record_card_words(Kind kind, char text[WORDS_SIZE]) {
    return kind_words(&(View){.level.depth = 1}, kind, text);
}

const char *record_figures_words(const Record *record, Kind kind, char text[WORDS_SIZE]) {
    const KindInfo *row = kind_info(kind);
    const KindRecord state = record_of_kind(record, kind);
    text[0] = '\0';
    if (row->category == CATEGORY_MONSTER && row->harm > 0)
        add_sentence(text, "%d HP, %d damage", row->health, row->harm);
    else if (row->category == CATEGORY_MONSTER)
        add_sentence(text, "%d HP", row->health);
    if (state.slain > 0)
        add_sentence(text, "you killed %d", state.slain);
    if (state.deaths == 1)
        add_sentence(text, "it killed you once");
    else if (state.deaths > 1)
        add_sentence(text, "it killed you %d times", state.deaths);
    return text;
}

const char *unmet_words(PartCount count, char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (count.found < count.total)
        add_sentence(text, "%d %sto meet", count.total - count.found, count.found ? "more " : "");
    return text;
}
