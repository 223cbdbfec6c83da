/* Many trials, summed up by what they had or met: each trade, theme, relic and so on. */
#ifndef BOT_TRIALS_BREAKDOWN_H
#define BOT_TRIALS_BREAKDOWN_H

#include "bot/trials/trial.h"

typedef enum {
    BY_TRADE,
    BY_RANK,
    BY_THEME,
    BY_CONDITION,
    BY_RELIC,
    BY_WEAPON,
    BY_ARMOUR,
    BY_TRAIT,
    BY_CONSUMABLE,
    BY_COUNT
} By;

extern const char *const BY_NAMES[BY_COUNT];

/* Of the runs that had one thing. */
typedef struct {
    uint64_t runs, wins;
    uint64_t wins_using;               /* a consumable */
    uint64_t levels, deaths;           /* on which they had it */
    uint64_t first_at[LAST_DEPTH + 1]; /* runs, by the depth at which they came by it */
} Tally;

/* All zeros is no runs. */
typedef struct {
    uint64_t wins, reached[LAST_DEPTH + 1];
    Tally ranks[LAST_RANK + 1], themes[THEME_COUNT], kinds[KIND_COUNT];
} Breakdown;

void breakdown_add(Breakdown *breakdown, const TrialResult *result);

/* A table, or as JSON a line for each of its rows. */
void breakdown_print(FILE *out, TrialFormat format, const Breakdown *breakdown, By by);

#endif
