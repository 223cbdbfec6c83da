#include "exit_summary.h"

#include "base/text.h"
#include "level_command.h"
#include "ui/words/record.h"
#include "ui/words/sentences.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

void exit_summary_print_ending(const Play *play) {
    char text[PATH_MAX];
    const char *report = play->run ? run_report_path(play->run) : NULL;
    if (report) {
        text_copy_printable(text, sizeof text, report);
        printf("Report: %s\n", text);
    }
    if (share_words(&play->progress, play->view, text)[0] == '\0')
        ending_text(play->view, text, sizeof text);
    puts(text);
}

void exit_summary_print_command(const Args *args, const Seed *seed, Start start, bool resumable) {
    char *command = call_level_command(args, seed);
    text_copy_printable(command, strlen(command) + 1, command);
    if (args->wander)
        printf("To walk here again: %s", command);
    else if (resumable)
        printf("Saved. To go on, or share this dungeon: %s", command);
    else
        printf("To play this dungeon, or share it: %s", command);
    if (start.trade)
        printf(" --trade %s", kind_info(trade_kind(start.trade))->name);
    if (start.rank)
        printf(" --rank %d", start.rank);
    putchar('\n');
    free(command);
}
