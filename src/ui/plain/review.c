#include "ui/plain/review.h"

#include "ui/plain.h"
#include "ui/words/review.h"
#include "ui/words/sentences.h"

#include <stdlib.h>

static void print_fact(FILE *out, const char *label, const char *text) {
    if (text[0] != '\0')
        fprintf(out, "%s%s%s\n", label, *label ? ": " : "", text);
}

void plain_summary(FILE *out, const View *view) {
    char text[WORDS_SIZE];
    ending_text(view, text, sizeof text);
    print_fact(out, "", text);
    if (view->sandbox)
        return;
    if (view->phase == PHASE_DEAD)
        print_fact(out, kind_info(view->cause)->name, killer_words(view, text));
    print_fact(out, "", run_words(view, text));
    print_fact(out, "The way down", way_down_words(view, text));
    print_fact(out, "Narrowest escape", narrowest_escape_words(view, text));
    print_fact(out, "Left unused", unused_words(view, text));
}

void plain_findings(FILE *out, const Findings *findings) {
    char text[WORDS_SIZE];
    print_fact(out, "", losses_words(findings, text));
    print_fact(out, "", way_out_words(findings, text));
    const CommandLines lines = plain_answer_lines(findings->timeline, &findings->way_out.branch);
    for (int32_t i = 0; i < lines.count; i++)
        fprintf(out, "%s%s%s", i == 0 ? "The commands: " : "; ", lines.items[i].text,
                i == lines.count - 1 ? ".\n" : "");
    free(lines.items);
}
