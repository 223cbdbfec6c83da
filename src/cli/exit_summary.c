#include "exit_summary.h"

#include "base/text.h"
#include "ui/words/sentences.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

/* Shells differ over backslashes in quotes, and only ASCII survives every terminal. */
static bool is_quotable(const char *phrase) {
    for (const char *at = phrase; *at; at++)
        if ((uint8_t)*at < ' ' || (uint8_t)*at > '~' || *at == '\\')
            return false;
    return *phrase != '\0';
}

const char *seed_command(const Seed *seed, char text[SEED_COMMAND_SIZE]) {
    if (!is_quotable(seed->phrase)) {
        snprintf(text, SEED_COMMAND_SIZE, "raydelve %" PRIu64, seed->value);
        return text;
    }
    char *end = stpcpy(text, "raydelve --seed '");
    for (const char *at = seed->phrase; *at; at++)
        end = stpcpy(end, *at == '\'' ? "'\\''" : (const char[]){*at, '\0'});
    stpcpy(end, "'");
    return text;
}

void exit_summary_print_ending(const Play *play) {
    char text[PATH_MAX];
    ending_text(play->view, text, sizeof text);
    puts(text);
    const char *report = play->run ? run_report_path(play->run) : NULL;
    if (report) {
        text_copy_printable(text, sizeof text, report);
        printf("Report: %s\n", text);
    }
}

static const char *wander_invitation(const Call *call) {
    for (Option option = OPTION_DEPTH; option < OPTION_BARE; option++)
        if (call->given[option])
            return "To walk here again, add the same options to";
    return "To walk here again";
}

void exit_summary_print_command(const Call *call, const Seed *seed, bool resumable) {
    char command[SEED_COMMAND_SIZE];
    seed_command(seed, command);
    if (call->wander)
        printf("%s: %s --wander\n", wander_invitation(call), command);
    else if (resumable)
        printf("Saved. To go on, or share this dungeon: %s\n", command);
    else
        printf("To play this dungeon, or share it: %s\n", command);
}
