#include "ui/plain/ending.h"

#include "ui/plain.h"
#include "ui/plain/lessons.h"
#include "ui/plain/review.h"
#include "ui/words/practice.h"
#include "ui/words/record.h"
#include "ui/words/sentences.h"

#include <stdlib.h>

static void print_progress(FILE *out, const PlayerProgress *progress, const View *view) {
    static const char *(*const lines[])(const PlayerProgress *, const View *, char *) = {
        daily_words, against_best_words, news_words, near_feat_words};
    char text[WORDS_SIZE];
    for (int32_t i = 0; i < COUNT_OF(lines); i++)
        if (*lines[i](progress, view, text) != '\0')
            fprintf(out, "%s\n", text);
    if (*share_words(progress, view, text) != '\0')
        fprintf(out, "To share: %s\n", text);
}

static void print_run_ending(FILE *out, const Play *play, bool in_full) {
    const View *view = play->view;
    char text[WORDS_SIZE];
    ending_text(view, text, sizeof text);
    if (in_full) {
        plain_summary(out, view);
        print_progress(out, &play->progress, view);
    } else {
        fprintf(out, "%s\n", text);
    }
    if (view->phase == PHASE_DEAD)
        fputs("Type review to hear how you could have lived, or practice to try it yourself.\n",
              out);
    if (view->phase == PHASE_DEAD && in_full) {
        const Lesson *lesson = lesson_for_death(view, play->progress.record.lessons);
        fprintf(out, "Type lesson %d for a lesson that fits: %s.\n", lesson->number, lesson->name);
    }
    const Start same = progress_next_start(&play->progress, view);
    fprintf(out,
            "Type new for another run (%s), again for the same seed, or quit. For another trade, "
            "type as in: new %s.\n",
            start_name(same).text,
            start_name((Start){.trade = (same.trade + 1) % TRADE_COUNT}).text);
}

void plain_ending(FILE *out, const Play *play, bool in_full) {
    char text[WORDS_SIZE];
    if (play->practice && play->practice->lesson)
        plain_lesson_ending(out, play->practice);
    else if (play->practice)
        fprintf(out, "%s\nThe practice is over. Type undo, retry, leave or quit.\n",
                practice_end_words(play->practice, play->view, text));
    else
        print_run_ending(out, play, in_full);
}

void plain_practice_welcome(FILE *out, const Practice *practice) {
    fprintf(out,
            "%s, from turn %d. Nothing here is scored or saved.\n"
            "Goal: Get where nothing hunts you, or take the stairs.\n"
            "Type undo to take a turn back, retry to begin again, %sor leave.\n",
            practice->label, practice->view->turn,
            practice->answer.commands.count > 0 ? "answer for the way out, " : "");
}

void plain_review(FILE *out, Play *play) {
    if (play->practice) {
        fputs("In practice, type answer to hear the way out.\n", out);
        return;
    }
    if (!play_review(play)) {
        fputs("Only a death has a review.\n", out);
        return;
    }
    const Findings *findings = review_wait(play->review);
    plain_findings(out, findings);
    fputs(way_out_is_found(&findings->way_out)
              ? "Type practice to play on from there, or practice level from the level's start.\n"
              : "Type practice to play the level again from its start.\n",
          out);
}

void plain_answer(FILE *out, const Practice *practice) {
    const CommandLines lines = plain_answer_lines(&practice->timeline, &practice->answer);
    for (int32_t i = 0; i < lines.count; i++)
        fprintf(out, "Answer: %s\n", lines.items[i].text);
    free(lines.items);
}
