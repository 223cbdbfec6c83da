/* Totals over many trials: wins, prizes, and deaths by depth and cause. */
#ifndef BOT_TRIALS_SUMMARY_H
#define BOT_TRIALS_SUMMARY_H

#include "bot/trials/trial.h"

/* All zeros is no runs. */
typedef struct {
    uint64_t runs, wins, deaths, winning_turns;
    uint64_t kills, dungeon_kills;
    uint64_t ended_at[LAST_DEPTH + 1], died_at[LAST_DEPTH + 1];
    uint64_t killed_by[KIND_COUNT];
    uint64_t prizes[FATE_COUNT];
} TrialSummary;

void trial_summary_add(TrialSummary *summary, const TrialResult *result);
void trial_summary_print(FILE *out, const TrialSummary *summary, Policy policy);

#endif
