#include "bot/trials/breakdown.h"

#include "bot/trials/percent.h"

#include <inttypes.h>

const char *const BY_NAMES[BY_COUNT] = {
    [BY_TRADE] = "trade",         [BY_RANK] = "rank",   [BY_THEME] = "theme",
    [BY_CONDITION] = "condition", [BY_RELIC] = "relic", [BY_WEAPON] = "weapon",
    [BY_ARMOUR] = "armour",       [BY_TRAIT] = "trait", [BY_CONSUMABLE] = "consumable"};

static const Category CATEGORIES[BY_COUNT] = {
    [BY_TRADE] = CATEGORY_TRADE,          [BY_CONDITION] = CATEGORY_CONDITION,
    [BY_RELIC] = CATEGORY_RELIC,          [BY_WEAPON] = CATEGORY_WEAPON,
    [BY_ARMOUR] = CATEGORY_ARMOUR,        [BY_TRAIT] = CATEGORY_TRAIT,
    [BY_CONSUMABLE] = CATEGORY_CONSUMABLE};

static void tally_add(Tally *tally, Depths depths, const TrialResult *result) {
    if (!depths)
        return;
    int32_t first = 0;
    for (int32_t depth = LAST_DEPTH; depth > 0; depth--)
        if (depths >> depth & 1) {
            tally->levels++;
            first = depth;
        }
    tally->first_at[first]++;
    tally->runs++;
    tally->wins += result->outcome == OUTCOME_WON;
    tally->deaths += result->outcome == OUTCOME_DIED && (depths >> result->depth & 1);
}

void breakdown_add(Breakdown *breakdown, const TrialResult *result) {
    Depths all = 0;
    for (int32_t depth = 1; depth <= result->depth; depth++) {
        breakdown->reached[depth]++;
        all |= (Depths)(1U << depth);
    }
    breakdown->wins += result->outcome == OUTCOME_WON;
    tally_add(&breakdown->ranks[result->start.rank], all, result);
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        tally_add(&breakdown->themes[theme], result->themes[theme], result);
    EACH_KIND(kind) {
        tally_add(&breakdown->kinds[kind], result->kinds[kind], result);
        breakdown->kinds[kind].wins_using += result->used[kind] && result->outcome == OUTCOME_WON;
    }
}

/* What is found late is found by runs that were already likely to win. So each run counts for the
 * chance that all runs had, on reaching the depth where it came by the thing. */
static double wins_of_peers(const Breakdown *breakdown, const Tally *tally) {
    double wins = 0;
    for (int32_t depth = 1; depth <= LAST_DEPTH && breakdown->reached[depth]; depth++)
        wins += (double)tally->first_at[depth] * (double)breakdown->wins /
                (double)breakdown->reached[depth];
    return wins;
}

static void print_row(FILE *out, TrialFormat format, const Breakdown *breakdown, By by,
                      const char *name, const Tally *tally) {
    const double won = percent((double)tally->wins, tally->runs),
                 peers = percent(wins_of_peers(breakdown, tally), tally->runs);
    if (format == TRIAL_JSON)
        fprintf(out,
                "{\"by\":\"%s\",\"name\":\"%s\",\"runs\":%" PRIu64 ",\"wins\":%" PRIu64
                ",\"peers\":%.1f,\"levels\":%" PRIu64 ",\"deaths\":%" PRIu64,
                BY_NAMES[by], name, tally->runs, tally->wins, peers, tally->levels, tally->deaths);
    else
        fprintf(out, "  %-20s %7" PRIu64 " %7" PRIu64 " %6.1f%% %6.1f%% %+7.1f %6.1f%%", name,
                tally->runs, tally->wins, won, peers, won - peers,
                percent((double)tally->deaths, tally->levels));
    if (by == BY_CONSUMABLE)
        fprintf(out, format == TRIAL_JSON ? ",\"wins_using\":%" PRIu64 : " %11" PRIu64,
                tally->wins_using);
    fputs(format == TRIAL_JSON ? "}\n" : "\n", out);
}

void breakdown_print(FILE *out, TrialFormat format, const Breakdown *breakdown, By by) {
    if (format == TRIAL_TEXT)
        fprintf(out, "By %-19s    Runs    Wins    Rate   Peers  Points  Deaths%s\n", BY_NAMES[by],
                by == BY_CONSUMABLE ? "  Wins using" : "");
    for (int32_t rank = 0; by == BY_RANK && rank <= LAST_RANK; rank++)
        if (breakdown->ranks[rank].runs)
            print_row(out, format, breakdown, by, (char[]){(char)('0' + rank), '\0'},
                      &breakdown->ranks[rank]);
    for (Theme theme = 0; by == BY_THEME && theme < THEME_COUNT; theme++)
        print_row(out, format, breakdown, by, theme_name(theme), &breakdown->themes[theme]);
    EACH_KIND(kind)
        if (CATEGORIES[by] && category_of(kind) == CATEGORIES[by])
            print_row(out, format, breakdown, by, kind_info(kind)->name, &breakdown->kinds[kind]);
}
