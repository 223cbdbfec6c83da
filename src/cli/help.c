#include "help.h"

#include "base/version.h"
#include "dungeon/generate.h"
#include "options.h"
#include "store/formats.h"

#include <string.h>

enum { PAGE_WIDTH = 79, ABOUT_COLUMN = 28, EXAMPLE_COLUMN = 48 };

/* Carries on from column `at`, and wraps at spaces to `indent`. */
static void print_wrapped(FILE *out, int at, int indent, const char *text) {
    if (at > 0 && at + 2 > indent) {
        fputc('\n', out);
        at = 0;
    }
    while (*text) {
        int length = (int)strnlen(text, (size_t)(PAGE_WIDTH - indent));
        while (text[length] && text[length] != ' ' && memchr(text, ' ', (size_t)length))
            length--;
        fprintf(out, "%*s%.*s\n", indent - at, "", length, text);
        text += length + (text[length] == ' ');
        at = 0;
    }
}

static int print_synopsis(FILE *out, Verb verb) {
    const char *operand = VERBS[verb].operand;
    return fprintf(out, "%s", VERB_NAMES[verb]) + (operand ? fprintf(out, " [%s]", operand) : 0);
}

static void print_verbs(FILE *out) {
    fputs("\nCommands, each with its own --help:\n", out);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        const int margin = fprintf(out, "  ");
        print_wrapped(out, margin + print_synopsis(out, verb), ABOUT_COLUMN, VERBS[verb].about);
    }
}

static void print_option(FILE *out, Option option, Verb verb) {
    const OptionInfo info = option_info(option);
    int at = info.letter ? fprintf(out, "  -%c, ", info.letter) : fprintf(out, "      ");
    at += fprintf(out, "--%s", info.name);
    if (info.value)
        at += fprintf(out, info.optional ? "[=%s]" : " %s", option_value_text(option, verb).text);
    print_wrapped(out, at, ABOUT_COLUMN, info.about);
}

static void print_group(FILE *out, OptionGroup group, Verb verb) {
    bool headed = false;
    for (Option option = group.first; option < group.end; option++) {
        if (!option_applies(option, verb))
            continue;
        if (!headed)
            fprintf(out, "\n%s:\n", group.heading);
        headed = true;
        print_option(out, option, verb);
    }
}

static void print_examples(FILE *out, const Example examples[MOST_EXAMPLES]) {
    fputs("\nExamples:\n", out);
    for (int32_t i = 0; i < MOST_EXAMPLES && examples[i].call; i++)
        print_wrapped(out, fprintf(out, "  raydelve %s", examples[i].call), EXAMPLE_COLUMN,
                      examples[i].about);
}

void help_print(FILE *out, Verb verb) {
    if (verb == VERB_PLAY) {
        fputs("raydelve: " TAGLINE "\n\nUsage: raydelve [COMMAND] [SEED]", out);
    } else {
        fprintf(out, "raydelve %s: %s\n\nUsage: raydelve ", VERB_NAMES[verb], VERBS[verb].about);
        print_synopsis(out, verb);
    }
    fputs(" [OPTION]...\n", out);
    if (VERBS[verb].details) {
        fputc('\n', out);
        print_wrapped(out, 0, 0, VERBS[verb].details);
    }
    if (verb == VERB_PLAY)
        print_verbs(out);
    for (int32_t i = 0; i < OPTION_GROUP_COUNT; i++)
        print_group(out, OPTION_GROUPS[i], verb);
    print_examples(out, VERBS[verb].examples);
}

void help_print_version(FILE *out) {
    fprintf(out, "raydelve " RELEASE "\ndungeon version %d\n", DUNGEON_VERSION);
    fprintf(out, "file formats: save %d, recording %d, scores %d\n", SAVE_VERSION,
            RECORDING_VERSION, SCORES_VERSION);
}
