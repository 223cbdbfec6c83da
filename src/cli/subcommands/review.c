/* `raydelve review`: what there is to learn from a death, as text or JSON. */
#include "cli/commands.h"

#include "cli/output.h"
#include "export/escape.h"
#include "game/game.h"
#include "store/timeline.h"
#include "ui/plain.h"
#include "ui/plain/review.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_json_way_out(FILE *out, const Findings *findings) {
    const WayOut *way = &findings->way_out;
    if (!way_out_is_found(way)) {
        fprintf(out, ",\"way_out\":null,\"looked_back_to\":%d", way->turn);
        return;
    }
    const CommandLines lines = plain_answer_lines(findings->timeline, &way->branch);
    fprintf(out, ",\"way_out\":{\"turn\":%d,\"commands\":[", way->turn);
    for (int32_t i = 0; i < lines.count; i++)
        print_json_string(out, i > 0 ? "," : "", lines.items[i].text);
    fputs("]}", out);
    free(lines.items);
}

static void print_json(FILE *out, const View *view, const Findings *findings) {
    fprintf(out, "{\"seed\":\"%" PRIu64 "\"", view->seed.value);
    if (view->seed.phrase[0])
        print_json_string(out, ",\"phrase\":", view->seed.phrase);
    print_json_string(out, ",\"cause\":", kind_info(view->cause)->name);
    fprintf(out, ",\"depth\":%d,\"turns\":%d,\"first_turn\":%d", view->level.depth, view->turn,
            findings->first_turn);
    print_json_way_out(out, findings);
    fputs(",\"damage\":{", out);
    for (int32_t i = 0; i < findings->loss_count; i++) {
        print_json_string(out, i > 0 ? "," : "", kind_info(findings->losses[i].cause)->name);
        fprintf(out, ":%d", findings->losses[i].amount);
    }
    fputs("}}\n", out);
}

static void print_text(FILE *out, const View *view, const Findings *findings) {
    plain_summary(out, view);
    plain_findings(out, findings);
    fprintf(out, "To try it yourself: raydelve practice %" PRIu64 "\n", view->seed.value);
}

bool run_review(const Args *args, Failure *failure) {
    Timeline timeline;
    Output output;
    if (!timeline_load_death(args->given[OPTION_SEED] ? &args->seed : NULL, &timeline, failure))
        return false;
    Game *game = timeline_game(&timeline, timeline.commands.count);
    Review *review = review_start(&timeline);
    const Findings *findings = review_wait(review);
    const bool opened = output_open(&output, args->output, failure);
    if (opened)
        (args->format == FORMAT_JSON ? print_json : print_text)(output.stream, game_view(game),
                                                                findings);
    review_free(review);
    game_free(game);
    timeline_free(&timeline);
    return opened && output_finish(&output, failure);
}
