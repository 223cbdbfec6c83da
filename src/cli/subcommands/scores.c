/* `raydelve scores`: the runs as a table, or as a line of JSON each. */
#include "cli/commands.h"

#include "base/text.h"
#include "cli/output.h"
#include "export/escape.h"
#include "game/generation.h"
#include "store/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* So many of each kind fit one screen. A pipe or a file gets them all. */
enum { UNFINISHED_ON_SCREEN = 5, FINISHED_ON_SCREEN = 10, SCREEN_WIDTH = 80 };

static void print_json_text(FILE *out, const char *key, const char *text) {
    fprintf(out, ",\"%s\"", key);
    print_json_string(out, ":", text);
}

static void print_json_time(FILE *out, const char *key, uint64_t seconds) {
    char text[32];
    struct tm parts;
    if (gmtime_r(&(time_t){(time_t)seconds}, &parts) &&
        strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &parts))
        print_json_text(out, key, text);
}

static bool score_is_daily(const Score *score) {
    return origin_is_daily(&score->origin, &score->seed, score->start);
}

static void print_json(FILE *out, const Score *score) {
    static const char *const results[PHASE_COUNT] = {
        [PHASE_PLAYING] = "unfinished",  [PHASE_CHOOSING] = "unfinished",
        [PHASE_DEAD] = "died",           [PHASE_WON] = "won",
        [PHASE_ABANDONED] = "abandoned",
    };
    const bool finished = phase_is_over(score->phase);
    fprintf(out, "{\"seed\":\"%" PRIu64 "\"", score->seed.value);
    if (score->seed.phrase[0])
        print_json_text(out, "phrase", score->seed.phrase);
    fprintf(out, ",\"result\":\"%s\",\"finished\":%s,\"won\":%s", results[score->phase],
            finished ? "true" : "false", score->phase == PHASE_WON ? "true" : "false");
    fprintf(out, ",\"depth\":%d,\"turns\":%d,\"kills\":%d", score->depth, score->turns,
            score->kills);
    print_json_text(out, "cause", score->cause);
    print_json_text(out, "trade", kind_info(trade_kind(score->start.trade))->name);
    fprintf(out, ",\"rank\":%d,\"dungeon\":%d", score->start.rank, score->origin.dungeon_version);
    print_json_time(out, "started", score->origin.started);
    print_json_time(out, "played", score->played);
    print_json_text(out, "release", score->origin.release);
    print_json_text(out, "recording", recording_path(&score->origin).text);
    if (finished)
        print_json_text(out, "report", report_path(&score->origin).text);
    fprintf(out, ",\"daily\":%s,\"attempt\":%d", score_is_daily(score) ? "true" : "false",
            score->attempt);
    fputs("}\n", out);
}

static ItemName trade_column(const Score *score) {
    ItemName column;
    snprintf(column.text, sizeof column.text, "%s %d",
             kind_info(trade_kind(score->start.trade))->name, score->start.rank);
    return column;
}

/* Of the columns that vary. */
typedef struct {
    int place, result, turns, kills;
} Widths;

static int32_t digits(int32_t number) {
    return snprintf(NULL, 0, "%d", number);
}

static Widths widths_for(const Scores *scores) {
    Widths widths = {max32(4, 1 + digits(scores->runs.count)), 22, 5, 5};
    for (int32_t i = 0; i < scores->runs.count; i++) {
        const Score *score = &scores->runs.items[i];
        widths.result = max32(widths.result, (int32_t)strlen(score_fate(score).text));
        widths.turns = max32(widths.turns, digits(score->turns));
        widths.kills = max32(widths.kills, digits(score->kills));
    }
    return widths;
}

/* The seed comes last, since a phrase may have any length and any script. */
static void print_heading(FILE *out, Widths widths) {
    fprintf(out, "%*s %-*s %-13s %5s %*s %*s %-10s %s\n", widths.place, "", widths.result, "Result",
            "Trade, rank", "Depth", widths.turns, "Turns", widths.kills, "Kills", "Played", "Seed");
}

/* A daily's seed is its date, and a later attempt at it has its number. An old seed no longer
 * gives the dungeon that was played. */
static const char *seed_column(const Score *score, char text[SEED_TEXT_SIZE]) {
    seed_text(&score->seed, text);
    if (score_is_daily(score))
        text_append(text, SEED_TEXT_SIZE, " daily");
    if (score_is_daily(score) && score->attempt > 1)
        text_append(text, SEED_TEXT_SIZE, ", attempt %d", score->attempt);
    if (score->origin.dungeon_version < DUNGEON_VERSION)
        text_append(text, SEED_TEXT_SIZE, " (old)");
    return text;
}

/* An unfinished run has place 0. On a screen, a seed that would wrap gets a line to itself. */
static void print_row(FILE *out, Widths widths, const Score *score, int32_t number, bool starred,
                      bool on_screen) {
    char seed[SEED_TEXT_SIZE], place[16] = "-";
    if (number > 0)
        snprintf(place, sizeof place, "%s%d", starred ? "*" : "", number);
    const int used =
        fprintf(out, "%*s %-*s %-13s %5d %*d %*d %-10.10s", widths.place, place, widths.result,
                score_fate(score).text, trade_column(score).text, score->depth, widths.turns,
                score->turns, widths.kills, score->kills, local_time(score->played).text);
    const int needed = (int)(strlen(" ") + strlen(seed_column(score, seed)));
    if (on_screen && used + needed > SCREEN_WIDTH)
        fprintf(out, "\n%*s\n", SCREEN_WIDTH - 1, seed);
    else
        fprintf(out, " %s\n", seed);
}

static int32_t count_unfinished(const Scores *scores) {
    int32_t count = 0;
    while (count < scores->runs.count && !phase_is_over(scores->runs.items[count].phase))
        count++;
    return count;
}

static int32_t latest_from(const Scores *scores, int32_t first) {
    int32_t latest = first;
    for (int32_t i = first; i < scores->runs.count; i++)
        if (scores->runs.items[i].played >= scores->runs.items[latest].played)
            latest = i;
    return latest;
}

static void print_table(FILE *out, const Scores *scores, bool all) {
    const int32_t unfinished = count_unfinished(scores);
    const int32_t latest = latest_from(scores, unfinished);
    const Widths widths = widths_for(scores);
    int32_t shown = 0;
    print_heading(out, widths);
    for (int32_t i = 0; i < scores->runs.count; i++) {
        const int32_t place = max32(0, i - unfinished + 1);
        if (all || i == latest ||
            (place ? place <= FINISHED_ON_SCREEN : i < UNFINISHED_ON_SCREEN)) {
            print_row(out, widths, &scores->runs.items[i], place, !all && i == latest, !all);
            shown++;
        }
    }
    if (all)
        return;
    fputc('\n', out);
    if (latest < scores->runs.count)
        fputs("* ended last.\n", out);
    fprintf(out, "%s`raydelve replay --seed 'SEED'` shows a run.\n",
            unfinished ? "`raydelve --seed 'SEED'` resumes; " : "");
    if (shown < scores->runs.count)
        fprintf(out, "%d more: `raydelve scores | less` lists all.\n", scores->runs.count - shown);
}

static void warn(int32_t count, const char *thing, const char *why, Path where) {
    Failure warning;
    fail(&warning, "left out %s in %s: %s", amount_of(count, thing).text, where.text, why);
    if (count > 0)
        fprintf(stderr, "raydelve: %s\n", warning.text);
}

static void print_scores(const Output *output, const Scores *scores, Format format) {
    FILE *out = output->stream;
    if (format == FORMAT_JSON)
        for (int32_t i = 0; i < scores->runs.count && !output_is_stopped(output); i++)
            print_json(out, &scores->runs.items[i]);
    else if (scores->runs.count > 0)
        print_table(out, scores, !isatty(fileno(out)));
    else
        fputs("No runs yet. Start one with `raydelve`.\n", out);
}

bool run_scores(const Args *args, Failure *failure) {
    Scores scores;
    Output output;
    bool done = scores_load(&scores, failure) && output_open(&output, args->output, failure);
    if (done) {
        print_scores(&output, &scores, args->format);
        done = output_finish(&output, failure);
    }
    if (done) {
        warn(scores.damaged_lines, "damaged line", "the rest are sound", scores_path());
        warn(scores.newer_lines, "line", "upgrade raydelve to see newer scores", scores_path());
        warn(scores.unreadable_saves, "unreadable save", "`raydelve SEED` says why", saves_path());
    }
    free(scores.runs.items);
    return done;
}
