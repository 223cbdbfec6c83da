#include "ui/plain/ending.h"

#include "ui/plain.h"
#include "ui/words/practice.h"
#include "ui/words/sentences.h"

#include <stdlib.h>

static void print_run_ending(FILE *out, const Play *play) {
    const View *view = play->view;
    char text[WORDS_SIZE];
    ending_text(view, text, sizeof text);
    fprintf(out, "%s\n", text);
    if (view->phase == PHASE_DEAD)
        fputs("Type practice to try this level again, with no score.\n", out);
    const Start same = progress_next_start(&play->progress, view);
    fprintf(out, "Type new for another run (%s), or quit. For another trade, type as in: new %s.\n",
            start_name(same).text,
            start_name((Start){.trade = (same.trade + 1) % TRADE_COUNT}).text);
}

void plain_ending(FILE *out, const Play *play) {
    char text[WORDS_SIZE];
    if (play->practice)
        fprintf(out, "%s\nThe practice is over. Type undo, retry, leave or quit.\n",
                practice_end_words(play->practice, play->view, text));
    else
        print_run_ending(out, play);
}

void plain_practice_welcome(FILE *out, const Practice *practice) {
    fprintf(out,
            "%s, from turn %d. Nothing here is scored or saved.\n"
            "Type undo to take a turn back, retry to begin again, %sor leave.\n",
            practice->label, practice->view->turn,
            practice->answer.commands.count > 0 ? "answer for the way out, " : "");
}

void plain_answer(FILE *out, const Practice *practice) {
    const CommandLines lines = plain_answer_lines(&practice->timeline, &practice->answer);
    for (int32_t i = 0; i < lines.count; i++)
        fprintf(out, "Answer: %s\n", lines.items[i].text);
    free(lines.items);
}
