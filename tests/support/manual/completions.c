#include "support/manual.h"

#include "cli/parse/options.h"

#include <string.h>

#define NOTICE "# Written by `make generated` from the tables in src/cli/parse/.\n"

static bool takes_file(OptionInfo info) {
    return info.value && strcmp(info.value, "FILE") == 0;
}

/* The words that a value may be, with spaces between; empty if it is free. */
static NameList choices_of(Option option, Subcommand subcommand) {
    NameList list = option_value_text(option, subcommand);
    if (option_choices(option, subcommand).count == 0 && !strchr(list.text, '|'))
        return (NameList){""};
    for (char *separator = list.text; (separator = strpbrk(separator, "|,")) != NULL;)
        *separator = ' ';
    return list;
}

static void put_subcommands(FILE *out, const char *separator) {
    for (Subcommand subcommand = 0; subcommand < SUBCOMMAND_COUNT; subcommand++)
        fprintf(out, "%s%s", subcommand > 0 ? separator : "", SUBCOMMAND_NAMES[subcommand]);
}

/* Inside single quotes, in all three shells. */
static void put_quoted(FILE *out, const char *text) {
    for (; *text; text++)
        if (*text == '\'')
            fputs("'\\''", out);
        else
            fputc(*text, out);
}

static void write_bash_values(FILE *out, Subcommand subcommand) {
    fputs("        case $previous in\n", out);
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const OptionInfo info = option_info(option);
        if (!option_applies(option, subcommand) || !info.value)
            continue;
        fprintf(out, "        --%s=", info.name);
        if (!info.optional)
            fprintf(out, " | --%s", info.name);
        if (info.letter)
            fprintf(out, " | -%c", info.letter);
        if (takes_file(info))
            fputs(") words= files=yes ;;\n", out);
        else
            fprintf(out, ") words='%s' files= ;;\n", choices_of(option, subcommand).text);
    }
    fputs("        esac\n", out);
}

void manual_write_bash(FILE *out) {
    fputs(NOTICE
          "_raydelve() {\n"
          "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
          "    local subcommand= word words= files= subcommands='",
          out);
    put_subcommands(out, " ");
    fputs("'\n"
          "    if [[ $current == = ]]; then\n        previous+== current=\n"
          "    elif [[ $previous == = ]]; then\n        previous=${COMP_WORDS[COMP_CWORD - 2]}=\n  "
          "  fi\n"
          "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
          "        [[ -z $subcommand && \" $subcommands \" == *\" $word \"* ]] && subcommand=$word "
          "subcommands=\n    done\n"
          "    [[ $subcommand == replay && $current != -* ]] && files=yes\n"
          "    case ${subcommand:-play} in\n",
          out);
    for (Subcommand subcommand = 0; subcommand < SUBCOMMAND_COUNT; subcommand++) {
        fprintf(out, "    %s)\n        words=$subcommands\n        [[ $current == -* ]] && words='",
                SUBCOMMAND_NAMES[subcommand]);
        for (Option option = 0; option < OPTION_COUNT; option++)
            if (option_applies(option, subcommand))
                fprintf(out, " --%s", option_info(option).name);
        fputs("'\n", out);
        write_bash_values(out, subcommand);
        fputs("        ;;\n", out);
    }
    fputs("    esac\n    local IFS=$' \\n'\n    COMPREPLY=($(compgen -W \"$words\" -- "
          "\"$current\"))\n"
          "    [[ $files ]] || return 0\n    compopt -o filenames 2>/dev/null\n    IFS=$'\\n'\n"
          "    COMPREPLY=($(compgen -f -- \"$current\"))\n}\ncomplete -F _raydelve raydelve\n",
          out);
}

static void write_zsh_option(FILE *out, Option option, Subcommand subcommand) {
    const OptionInfo info = option_info(option);
    const char *value_mark = info.optional ? "=-" : info.value ? "=" : "";
    if (info.letter)
        fprintf(out, " \\\n        {-%c,--%s%s}'[", info.letter, info.name, value_mark);
    else
        fprintf(out, " \\\n        '%s--%s%s[", option_is_repeatable(option) ? "*" : "", info.name,
                value_mark);
    put_quoted(out, info.about);
    fputc(']', out);
    const NameList choices = choices_of(option, subcommand);
    if (takes_file(info))
        fputs(":file:_files", out);
    else if (option_takes_list(option))
        fprintf(out, ":shapes:_sequence compadd - %s", choices.text);
    else if (choices.text[0])
        fprintf(out, "%s:%s:(%s)", info.optional ? ":" : "", info.name, choices.text);
    else if (info.value)
        fprintf(out, ":%s: ", info.value);
    fputc('\'', out);
}

/* Without _guard, a half-typed option could also be a seed, and the first Tab would only list. */
void manual_write_zsh(FILE *out) {
    fputs("#compdef raydelve\n" NOTICE "local -a subcommands=(\n", out);
    for (Subcommand subcommand = 0; subcommand < SUBCOMMAND_COUNT; subcommand++) {
        fprintf(out, "    '%s:", SUBCOMMAND_NAMES[subcommand]);
        put_quoted(out, SUBCOMMANDS[subcommand].about);
        fputs("'\n", out);
    }
    fputs(")\nlocal subcommand=${${words[2,CURRENT-1]}[(r)(", out);
    put_subcommands(out, "|");
    fputs(")]}\nlocal operand='*: :_guard \"^-*\" seed'\n[[ $subcommand == replay ]] && "
          "operand='*:recording:_files'\n"
          "[[ -z $subcommand ]] && operand='*: :{_describe command subcommands}'\ncase "
          "${subcommand:-play} in\n",
          out);
    for (Subcommand subcommand = 0; subcommand < SUBCOMMAND_COUNT; subcommand++) {
        fprintf(out, "%s)\n    _arguments $operand", SUBCOMMAND_NAMES[subcommand]);
        for (Option option = 0; option < OPTION_COUNT; option++)
            if (option_applies(option, subcommand))
                write_zsh_option(out, option, subcommand);
        fputs("\n    ;;\n", out);
    }
    fputs("esac\n", out);
}

/* `subcommands` has a bit for each subcommand that the line is for. */
static void write_fish_option(FILE *out, Option option, uint32_t subcommands, Subcommand example) {
    const OptionInfo info = option_info(option);
    fputs("complete -c raydelve -n 'contains (__raydelve_subcommand)", out);
    for (Subcommand subcommand = 0; subcommand < SUBCOMMAND_COUNT; subcommand++)
        if (subcommands >> subcommand & 1)
            fprintf(out, " %s", SUBCOMMAND_NAMES[subcommand]);
    fprintf(out, "' -l %s", info.name);
    if (info.letter)
        fprintf(out, " -s %c", info.letter);
    fputs(takes_file(info) ? " -rF" : info.value && !info.optional ? " -x" : "", out);
    if (choices_of(option, example).text[0])
        fprintf(out, " -a '%s'", choices_of(option, example).text);
    fputs(" -d '", out);
    put_quoted(out, info.about);
    fputs("'\n", out);
}

void manual_write_fish(FILE *out) {
    fputs(NOTICE "function __raydelve_subcommand\n    set -l subcommands (string match -r -- '^(?:",
          out);
    put_subcommands(out, "|");
    fputs(")$' (commandline -opc)) play\n    echo $subcommands[1]\nend\n\ncomplete -c raydelve -f\n"
          "complete -c raydelve -n 'contains (__raydelve_subcommand) replay' -F\n",
          out);
    for (Subcommand subcommand = 0; subcommand < SUBCOMMAND_COUNT; subcommand++) {
        fprintf(out, "complete -c raydelve -n __fish_use_subcommand -a %s -d '",
                SUBCOMMAND_NAMES[subcommand]);
        put_quoted(out, SUBCOMMANDS[subcommand].about);
        fputs("'\n", out);
        if (option_applies(OPTION_FORMAT, subcommand))
            write_fish_option(out, OPTION_FORMAT, 1U << subcommand, subcommand);
    }
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (option != OPTION_FORMAT)
            write_fish_option(out, option, option_info(option).subcommands, SUBCOMMAND_PLAY);
}
