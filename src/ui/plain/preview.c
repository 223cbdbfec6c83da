/* Plain play's account of what one turn would do. */
#include "ui/plain.h"

#include "auto/first_turn.h"
#include "ui/plain/survey.h"
#include "ui/words/descriptions.h"
#include "ui/words/previews.h"
#include "ui/words/sentences.h"
#include "ui/words/side_effects.h"
#include "ui/words/stop_reasons.h"

static void print_outcome(FILE *out, const View *view, const Outcome *outcome) {
    char words[WORDS_SIZE];
    const Sighting *monster = outcome->monster;
    if (outcome_words(view, outcome, words)[0])
        fprintf(out, "%s%s, %s, would %s.\n",
                outcome->is_ally           ? "Your "
                : *kind_the(monster->kind) ? "The "
                                           : "",
                monster_name(monster->kind, monster->elite).text, offset_to(view, monster->at).text,
                words);
}

static void print_player(FILE *out, const View *view, const Preview *preview) {
    if (!point_equal(preview->end, view->at))
        fprintf(out, "You would end up %s. ", offset_to(view, preview->end).text);
    if (preview->status)
        fprintf(out, "You would %s %s%s. ", status_verb(preview->status, "be"),
                kind_info(preview->status)->name, preview->loses_turns ? ", and lose turns" : "");
    fprintf(out, "You would have HP %d/%d.\n", preview->health, preview->max_health);
}

static void print_no_turn(FILE *out, const View *view, const char *reason) {
    fprintf(out, "%s\nNo turn would pass. You would have HP %d/%d.\n", reason, view->health,
            view->max_health);
}

void plain_preview(FILE *out, const View *view, Command command) {
    const Preview preview = preview_of(view, command);
    char words[WORDS_SIZE];
    if (preview.refusal != ACCEPTED) {
        print_no_turn(out, view, refusal_text(preview.refusal));
        return;
    }
    if (preview.leaves) {
        fprintf(
            out,
            "You would leave this level. You would have HP %d/%d, before the stairs heal you.\n",
            preview.health, preview.max_health);
        return;
    }
    if (risk_words(&preview, words)[0])
        fprintf(out, "%s\n", words);
    for (int32_t i = 0; i < preview.outcome_count; i++)
        print_outcome(out, view, &preview.outcomes[i]);
    if (unharmed_words(view, command, &preview, words)[0])
        fprintf(out, "%s\n", words);
    if (spread_words(view, command, words)[0])
        fprintf(out, "%s\n", words);
    if (detour_words(view, &preview, words)[0])
        fprintf(out, "%s\n", words);
    const Earshot earshot = view_earshot(view, command);
    if (earshot.rooms > 1)
        fprintf(out, "%s\n", earshot_words(&earshot, words));
    print_player(out, view, &preview);
}

void plain_preview_order(FILE *out, const View *view, const AutoAction *action, Order order) {
    if (order.type == ORDER_COMMAND) {
        plain_preview(out, view, order.command);
        return;
    }
    const FirstTurn first = auto_first_turn(action, view, order.goal);
    char reason[JOURNAL_TEXT_SIZE];
    if (first.stop) {
        print_no_turn(out, view, stop_words(first.stop, first.subject, reason));
        return;
    }
    if (first.command.type == COMMAND_WAIT)
        fputs("You would wait.\n", out);
    plain_preview(out, view, first.command);
}
