/* The totals that end the text of `bot --count`. */
#ifndef CLI_BOT_SUMMARY_H
#define CLI_BOT_SUMMARY_H

#include "bot_trial.h"

/* All zeros is no runs. */
typedef struct {
    uint64_t runs, wins, deaths, winning_turns;
    uint64_t ended_at[LAST_DEPTH + 1], died_at[LAST_DEPTH + 1];
    uint64_t killed_by[KIND_COUNT];
} Summary;

void summary_add(Summary *summary, Result result);
void summary_print(FILE *out, const Summary *summary, Policy policy);

#endif
