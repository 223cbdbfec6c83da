/* Plain play's account of what one turn would do. */
#include "ui/plain.h"

#include "ui/plain/survey.h"
#include "ui/words/previews.h"
#include "ui/words/sentences.h"

static void print_outcome(FILE *out, const View *view, const Outcome *outcome) {
    char suffering[WORDS_SIZE], deed[WORDS_SIZE];
    const Sighting *monster = outcome->monster;
    suffering_words(outcome, suffering);
    const bool acts = outcome->deed && is_worth_foretelling(outcome);
    if (!suffering[0] && !acts)
        return;
    fprintf(out, "%s %s, %s, would %s%s%s.\n", outcome->is_ally ? "Your" : "The",
            monster_name(monster->kind, monster->elite).text, offset_to(view, monster->at).text,
            acts ? deed_words(outcome, deed) : "", suffering[0] && acts ? ", and would " : "",
            suffering);
}

static void print_player(FILE *out, const View *view, const Preview *preview) {
    if (!point_equal(preview->end, view->at))
        fprintf(out, "You would end up %s. ", offset_to(view, preview->end).text);
    if (preview->status)
        fprintf(out, "You would be %s. ", kind_info(preview->status)->name);
    fprintf(out, "You would have HP %d/%d.\n", preview->health, preview->max_health);
}

void plain_preview(FILE *out, const View *view, Command command) {
    const Preview preview = preview_of(view, command);
    char words[WORDS_SIZE];
    if (preview.refusal != ACCEPTED) {
        fprintf(out, "%s\n", refusal_text(preview.refusal));
        return;
    }
    if (preview.leaves) {
        fprintf(out, "You would leave this level. You would have HP %d/%d before any rest.\n",
                preview.health, preview.max_health);
        return;
    }
    if (risk_words(&preview, words)[0])
        fprintf(out, "%s\n", words);
    for (int32_t i = 0; i < preview.outcome_count; i++)
        print_outcome(out, view, &preview.outcomes[i]);
    const Earshot earshot = view_earshot(view, command);
    if (earshot.rooms > 1)
        fprintf(out, "%s\n", earshot_words(&earshot, words));
    print_player(out, view, &preview);
}
