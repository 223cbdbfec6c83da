#include "support/manual.h"

#include "base/version.h"
#include "cli/help.h"
#include "cli/parse/options.h"

#include <string.h>

const ManualFile MANUAL_FILES[MANUAL_FILE_COUNT] = {
    {"assets/raydelve.6", manual_write_page},
    {"assets/completions/raydelve.bash", manual_write_bash},
    {"assets/completions/_raydelve", manual_write_zsh},
    {"assets/completions/raydelve.fish", manual_write_fish},
    {"docs/content.md", manual_write_content},
};

enum { LINE_WIDTH = 64 };

static const char OPENING[] =
    ".\\\" Written by `make generated` from the tables in src/cli/parse/.\n"
    ".TH RAYDELVE 6 2027-01-02 \"raydelve " RELEASE "\"\n"
    ".SH NAME\nraydelve \\- " TAGLINE "\n"
    ".SH SYNOPSIS\n.B raydelve\n.RI [ COMMAND \"] [\" SEED \"] [\" OPTION ]...\n"
    ".SH DESCRIPTION\n"
    "Go down thirteen levels, take the plumb from the Plumbwright, and leave by\n"
    "the last stair.\nYou have one life.\nMove with the arrow keys;\n.B ?\nshows the other keys, "
    "and\n"
    ".B q\nsaves and quits.\n.PP\n"
    "Every dungeon grows from a seed: a number from 0 to 2^64\\-1, in decimal or in\n"
    "hex after 0x, or a phrase after\n.BR \\-\\-seed .\n"
    "Within one dungeon version, a seed gives the same levels on every platform.\n";

static const char CLOSING[] =
    ".SH ENVIRONMENT\n"
    ".TP\n.B NO_COLOR\nIf it is set and not empty, no colour is used unless a setting asks for "
    "it.\n"
    ".TP\n.BR XDG_DATA_HOME \", \" XDG_CONFIG_HOME\nThey stand in for\n.I ~/.local/share\nand\n.I "
    "~/.config\nbelow.\n"
    ".SH FILES\n"
    ".TP\n.I ~/.local/share/raydelve/\nSaves, recordings, scores and the reports of finished "
    "runs.\n"
    ".TP\n.I ~/.config/raydelve/config\nDisplay settings and keys;\n.B raydelve config\nprints one "
    "to start from.\n"
    ".SH EXIT STATUS\n0 when done, 2 for a usage error, and 1 for anything else.\n"
    "An error is one line on standard error.\n"
    "After Ctrl-C, the program tidies up and then dies of the signal.\n";

/* One sentence or less to a line, as roff likes it. */
static void put_text(FILE *out, const char *text) {
    for (size_t column = 0; *text; text++) {
        const bool ends_sentence = column > 1 && text[-1] == '.' && text[-2] != ' ';
        if (*text == ' ' && (ends_sentence || column + strcspn(text + 1, " ") > LINE_WIDTH)) {
            fputc('\n', out);
            column = 0;
            continue;
        }
        fputs(*text == '-' ? "\\" : *text == '.' && column == 0 ? "\\&" : "", out);
        fputc(*text, out);
        column++;
    }
}

static void put_line(FILE *out, const char *before, const char *text, const char *after) {
    fputs(before, out);
    put_text(out, text);
    fputs(after, out);
}

static void write_subcommand(FILE *out, Subcommand subcommand) {
    fprintf(out, ".TP\n\\fB%s\\fR", SUBCOMMAND_NAMES[subcommand]);
    if (SUBCOMMANDS[subcommand].operand)
        fprintf(out, " [\\fI%s\\fR]", SUBCOMMANDS[subcommand].operand);
    put_line(out, "\n", SUBCOMMANDS[subcommand].about, "\n");
    if (SUBCOMMANDS[subcommand].details)
        put_line(out, ".IP\n", SUBCOMMANDS[subcommand].details, "\n");
    if (SUBCOMMANDS[subcommand].formats)
        fprintf(out, ".IP\nFormats: %s.\n",
                names_listed(option_choices(OPTION_FORMAT, subcommand).names, FORMAT_COUNT).text);
}

static void write_option(FILE *out, Option option) {
    const OptionInfo info = option_info(option);
    fputs(".TP\n", out);
    if (info.letter)
        fprintf(out, "\\fB\\-%c\\fR, ", info.letter);
    put_line(out, "\\fB\\-\\-", info.name, "\\fR");
    if (info.value)
        put_line(out, info.optional ? "[=\\fI" : " \\fI",
                 option_value_text(option, SUBCOMMAND_PLAY).text, info.optional ? "\\fR]" : "\\fR");
    put_line(out, "\n", info.about, "\n");
    if (option < OPTION_HELP)
        fprintf(out, ".br\n(with %s)\n", option_subcommands(option).text);
}

void manual_write_page(FILE *out) {
    fputs(OPENING, out);
    fputs(".SH COMMANDS\n", out);
    for (Subcommand subcommand = 0; subcommand < SUBCOMMAND_COUNT; subcommand++)
        write_subcommand(out, subcommand);
    fputs(".SH OPTIONS\n", out);
    for (int32_t i = 0; i < OPTION_GROUP_COUNT; i++) {
        if (i > 0)
            fprintf(out, ".SS %s\n", OPTION_GROUPS[i].heading);
        for (Option option = OPTION_GROUPS[i].first; option < OPTION_GROUPS[i].end; option++)
            write_option(out, option);
    }
    fputs(CLOSING, out);
    fputs(".SH EXAMPLES\n", out);
    for (Subcommand subcommand = 0; subcommand < SUBCOMMAND_COUNT; subcommand++)
        for (int32_t i = 0; i < MAX_EXAMPLES && SUBCOMMANDS[subcommand].examples[i].args; i++) {
            put_line(out, ".TP\n\\fBraydelve ", SUBCOMMANDS[subcommand].examples[i].args, "\\fR\n");
            put_line(out, "", SUBCOMMANDS[subcommand].examples[i].about, "\n");
        }
}
