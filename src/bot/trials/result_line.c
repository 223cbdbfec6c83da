/* How one trial ended, as a line of text or of JSON. */
#include "bot/trials/trial.h"

#include <inttypes.h>

const char *const OUTCOME_NAMES[OUTCOME_COUNT] = {[OUTCOME_WON] = "won",
                                                  [OUTCOME_DIED] = "died",
                                                  [OUTCOME_STALLED] = "stalled",
                                                  [OUTCOME_STOPPED] = "stopped"};

static void print_relics(FILE *out, const TrialResult *result) {
    const char *comma = "";
    EACH_KIND(kind)
        if (category_of(kind) == CATEGORY_RELIC && (result->kinds[kind] >> result->depth & 1)) {
            fprintf(out, "%s\"%s\"", comma, kind_info(kind)->name);
            comma = ",";
        }
}

void trial_result_print(FILE *out, TrialFormat format, uint64_t seed, const TrialResult *result) {
    const bool won = result->outcome == OUTCOME_WON, died = result->outcome == OUTCOME_DIED;
    const char *outcome = OUTCOME_NAMES[result->outcome];
    const char *killer = died ? kind_info(result->cause)->name : "";
    if (format == TRIAL_TEXT) {
        fprintf(out, "Seed %" PRIu64 ": %s at depth %d after %d turns%s%s\n", seed, outcome,
                result->depth, result->turns, died ? ": " : "", killer);
        return;
    }
    fprintf(out,
            "{\"seed\":\"%" PRIu64 "\",\"won\":%s,\"depth\":%d,\"turns\":%d,\"cause\":\"%s\","
            "\"trade\":\"%s\",\"rank\":%d,\"path\":\"%s\",\"relics\":[",
            seed, won ? "true" : "false", result->depth, result->turns,
            won || died ? killer : outcome, kind_info(trade_kind(result->start.trade))->name,
            result->start.rank, result->path);
    print_relics(out, result);
    fprintf(out, "],\"kills\":%d,\"dungeon_kills\":%d}\n", result->kills, result->dungeon_kills);
}
