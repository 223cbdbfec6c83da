#include "bot/trials/summary.h"

#include "bot/trials/percent.h"

#include <inttypes.h>
#include <string.h>

void trial_summary_add(TrialSummary *summary, const TrialResult *result) {
    summary->runs++;
    summary->kills += (uint64_t)result->kills;
    summary->dungeon_kills += (uint64_t)result->dungeon_kills;
    for (TreasureFate fate = 0; fate < FATE_COUNT; fate++)
        summary->prizes[fate] += (uint64_t)result->prizes[fate];
    summary->ended_at[result->depth]++;
    if (result->outcome == OUTCOME_WON) {
        summary->wins++;
        summary->winning_turns += (uint64_t)result->turns;
    } else if (result->outcome == OUTCOME_DIED) {
        summary->deaths++;
        summary->died_at[result->depth]++;
        summary->killed_by[result->cause]++;
    }
}

/* Of two middle runs, the shallower. */
static int32_t median_depth(const TrialSummary *summary) {
    int32_t depth = 1;
    for (uint64_t runs = summary->ended_at[1]; runs < summary->runs - runs;)
        runs += summary->ended_at[++depth];
    return depth;
}

static void print_share(FILE *out, const char *label, uint64_t deaths,
                        const TrialSummary *summary) {
    static const char bar[] = " ########################################";
    const double share = percent((double)deaths, summary->deaths);
    const int length = deaths ? 2 + (int)(share / 100 * (double)(sizeof bar - 3)) : 0;
    fprintf(out, "  %-20s %7" PRIu64 " %5.1f%%%.*s\n", label, deaths, share, length, bar);
}

static void print_depths(FILE *out, const TrialSummary *summary) {
    int32_t deepest = LAST_DEPTH;
    while (!summary->ended_at[deepest])
        deepest--;
    fputs("\nDeaths by depth\n", out);
    for (int32_t depth = 1; depth <= deepest; depth++) {
        char label[sizeof "-2147483648"];
        snprintf(label, sizeof label, "%2d", depth);
        print_share(out, label, summary->died_at[depth], summary);
    }
}

static void print_causes(FILE *out, const TrialSummary *summary) {
    uint64_t left[KIND_COUNT];
    memcpy(left, summary->killed_by, sizeof left);
    fputs("\nDeaths by cause\n", out);
    for (uint64_t listed = 0; listed < summary->deaths;) {
        Kind worst = KIND_NONE;
        for (Kind kind = KIND_NONE; kind < KIND_COUNT; kind++)
            worst = left[kind] > left[worst] ? kind : worst;
        print_share(out, kind_info(worst)->name, left[worst], summary);
        listed += left[worst];
        left[worst] = 0;
    }
}

void trial_summary_print(FILE *out, const TrialSummary *summary, Policy policy) {
    if (summary->deaths) {
        print_depths(out, summary);
        print_causes(out, summary);
    }
    const uint64_t *fates = summary->prizes,
                   prizes = fates[FATE_WAITING] + fates[FATE_TAKEN] + fates[FATE_RUINED];
    if (prizes)
        fprintf(out,
                "\nOn the levels that it left, it took %.0f%% of the prizes and the Seep %.0f%%.",
                percent((double)fates[FATE_TAKEN], prizes),
                percent((double)fates[FATE_RUINED], prizes));
    if (summary->kills)
        fprintf(out, "\nOf its kills, %.0f%% were not by a blow or a brickbat.",
                percent((double)summary->dungeon_kills, summary->kills));
    fprintf(out, "\nThe %s bot won %" PRIu64 " of %" PRIu64 " runs (%.1f%%)", POLICY_NAMES[policy],
            summary->wins, summary->runs, percent((double)summary->wins, summary->runs));
    if (summary->wins)
        fprintf(out, ", in %" PRIu64 " turns on average", summary->winning_turns / summary->wins);
    fprintf(out, ".\nMedian depth %d; %" PRIu64 " stalled.\n", median_depth(summary),
            summary->runs - summary->wins - summary->deaths);
}
