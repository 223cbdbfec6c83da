#include "help.h"

#include "base/version.h"
#include "game/generation.h"
#include "parse/options.h"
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

static int print_synopsis(FILE *out, Subcommand subcommand) {
    const char *operand = SUBCOMMANDS[subcommand].operand;
    return fprintf(out, "%s", SUBCOMMAND_NAMES[subcommand]) +
           (operand ? fprintf(out, " [%s]", operand) : 0);
}

static void print_subcommands(FILE *out) {
    fputs("\nCommands, each with its own --help:\n", out);
    for (Subcommand subcommand = 0; subcommand < SUBCOMMAND_COUNT; subcommand++) {
        const int margin = fprintf(out, "  ");
        print_wrapped(out, margin + print_synopsis(out, subcommand), ABOUT_COLUMN,
                      SUBCOMMANDS[subcommand].about);
    }
}

static void print_option(FILE *out, Option option, Subcommand subcommand) {
    const OptionInfo info = option_info(option);
    int at = info.letter ? fprintf(out, "  -%c, ", info.letter) : fprintf(out, "      ");
    at += fprintf(out, "--%s", info.name);
    if (info.value)
        at += fprintf(out, info.optional ? "[=%s]" : " %s",
                      option_value_text(option, subcommand).text);
    print_wrapped(out, at, ABOUT_COLUMN, info.about);
}

static void print_group(FILE *out, OptionGroup group, Subcommand subcommand) {
    bool headed = false;
    for (Option option = group.first; option < group.end; option++) {
        if (!option_applies(option, subcommand))
            continue;
        if (!headed)
            fprintf(out, "\n%s:\n", group.heading);
        headed = true;
        print_option(out, option, subcommand);
    }
}

static void print_examples(FILE *out, const Example examples[MAX_EXAMPLES]) {
    fputs("\nExamples:\n", out);
    for (int32_t i = 0; i < MAX_EXAMPLES && examples[i].args; i++)
        print_wrapped(out, fprintf(out, "  raydelve %s", examples[i].args), EXAMPLE_COLUMN,
                      examples[i].about);
}

void help_print(FILE *out, Subcommand subcommand) {
    if (subcommand == SUBCOMMAND_PLAY) {
        fputs("raydelve: " TAGLINE "\n\nUsage: raydelve [COMMAND] [SEED]", out);
    } else {
        fprintf(out, "raydelve %s: %s\n\nUsage: raydelve ", SUBCOMMAND_NAMES[subcommand],
                SUBCOMMANDS[subcommand].about);
        print_synopsis(out, subcommand);
    }
    fputs(" [OPTION]...\n", out);
    if (SUBCOMMANDS[subcommand].details) {
        fputc('\n', out);
        print_wrapped(out, 0, 0, SUBCOMMANDS[subcommand].details);
    }
    if (subcommand == SUBCOMMAND_PLAY)
        print_subcommands(out);
    for (int32_t i = 0; i < OPTION_GROUP_COUNT; i++)
        print_group(out, OPTION_GROUPS[i], subcommand);
    print_examples(out, SUBCOMMANDS[subcommand].examples);
}

void help_print_version(FILE *out) {
    fprintf(out, "raydelve " RELEASE "\ndungeon version %d\n", DUNGEON_VERSION);
    fprintf(out, "file formats: save %d, recording %d, scores %d, record %d\n", SAVE_VERSION,
            RECORDING_VERSION, SCORES_VERSION, RECORD_VERSION);
}
