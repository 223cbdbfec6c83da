#include "support/manual.h"

#include "cli/options.h"

#include <string.h>

#define NOTICE "# Written by `make manual` from src/cli/options.c and src/cli/verbs.c.\n"

static bool takes_file(OptionInfo info) {
    return info.value && strcmp(info.value, "FILE") == 0;
}

/* The words that a value may be, with spaces between; empty if it is free. */
static NameList choices_of(Option option, Verb verb) {
    NameList list = option_value_text(option, verb);
    if (option_choices(option, verb).count == 0 && !strchr(list.text, '|'))
        return (NameList){""};
    for (char *joint = list.text; (joint = strpbrk(joint, "|,")) != NULL;)
        *joint = ' ';
    return list;
}

static void put_verbs(FILE *out, const char *joint) {
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        fprintf(out, "%s%s", verb > 0 ? joint : "", VERB_NAMES[verb]);
}

/* Inside single quotes, in all three shells. */
static void put_quoted(FILE *out, const char *text) {
    for (; *text; text++)
        if (*text == '\'')
            fputs("'\\''", out);
        else
            fputc(*text, out);
}

static void write_bash_values(FILE *out, Verb verb) {
    fputs("        case $previous in\n", out);
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const OptionInfo info = option_info(option);
        if (!option_applies(option, verb) || !info.value)
            continue;
        fprintf(out, "        --%s=", info.name);
        if (!info.optional)
            fprintf(out, " | --%s", info.name);
        if (info.letter)
            fprintf(out, " | -%c", info.letter);
        if (takes_file(info))
            fputs(") words= files=yes ;;\n", out);
        else
            fprintf(out, ") words='%s' files= ;;\n", choices_of(option, verb).text);
    }
    fputs("        esac\n", out);
}

void manual_write_bash(FILE *out) {
    fputs(NOTICE
          "_raydelve() {\n"
          "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
          "    local verb= word words= files= verbs='",
          out);
    put_verbs(out, " ");
    fputs("'\n"
          "    if [[ $current == = ]]; then\n        previous+== current=\n"
          "    elif [[ $previous == = ]]; then\n        previous=${COMP_WORDS[COMP_CWORD - 2]}=\n  "
          "  fi\n"
          "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
          "        [[ -z $verb && \" $verbs \" == *\" $word \"* ]] && verb=$word verbs=\n    done\n"
          "    [[ $verb == replay && $current != -* ]] && files=yes\n"
          "    case ${verb:-play} in\n",
          out);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        fprintf(out, "    %s)\n        words=$verbs\n        [[ $current == -* ]] && words='",
                VERB_NAMES[verb]);
        for (Option option = 0; option < OPTION_COUNT; option++)
            if (option_applies(option, verb))
                fprintf(out, " --%s", option_info(option).name);
        fputs("'\n", out);
        write_bash_values(out, verb);
        fputs("        ;;\n", out);
    }
    fputs("    esac\n    local IFS=$' \\n'\n    COMPREPLY=($(compgen -W \"$words\" -- "
          "\"$current\"))\n"
          "    [[ $files ]] || return 0\n    compopt -o filenames 2>/dev/null\n    IFS=$'\\n'\n"
          "    COMPREPLY=($(compgen -f -- \"$current\"))\n}\ncomplete -F _raydelve raydelve\n",
          out);
}

static void write_zsh_option(FILE *out, Option option, Verb verb) {
    const OptionInfo info = option_info(option);
    const char *value_mark = info.optional ? "=-" : info.value ? "=" : "";
    if (info.letter)
        fprintf(out, " \\\n        {-%c,--%s%s}'[", info.letter, info.name, value_mark);
    else
        fprintf(out, " \\\n        '%s--%s%s[", option == OPTION_FIND ? "*" : "", info.name,
                value_mark);
    put_quoted(out, info.about);
    fputc(']', out);
    const NameList choices = choices_of(option, verb);
    if (takes_file(info))
        fputs(":file:_files", out);
    else if (option == OPTION_SHAPES)
        fprintf(out, ":shapes:_sequence compadd - %s", choices.text);
    else if (choices.text[0])
        fprintf(out, "%s:%s:(%s)", info.optional ? ":" : "", info.name, choices.text);
    else if (info.value)
        fprintf(out, ":%s: ", info.value);
    fputc('\'', out);
}

void manual_write_zsh(FILE *out) {
    fputs("#compdef raydelve\n" NOTICE "local -a verbs=(\n", out);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        fprintf(out, "    '%s:", VERB_NAMES[verb]);
        put_quoted(out, VERBS[verb].about);
        fputs("'\n", out);
    }
    fputs(")\nlocal verb=${${words[2,CURRENT-1]}[(r)(", out);
    put_verbs(out, "|");
    fputs(")]}\nlocal operand='*:seed: '\n[[ $verb == replay ]] && operand='*:recording:_files'\n"
          "[[ -z $verb ]] && operand='*: :{_describe command verbs}'\ncase ${verb:-play} in\n",
          out);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        fprintf(out, "%s)\n    _arguments $operand", VERB_NAMES[verb]);
        for (Option option = 0; option < OPTION_COUNT; option++)
            if (option_applies(option, verb))
                write_zsh_option(out, option, verb);
        fputs("\n    ;;\n", out);
    }
    fputs("esac\n", out);
}

/* `verbs` has a bit for each subcommand that the line is for. */
static void write_fish_option(FILE *out, Option option, uint32_t verbs, Verb example) {
    const OptionInfo info = option_info(option);
    fputs("complete -c raydelve -n 'contains (__raydelve_verb)", out);
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        if (verbs >> verb & 1)
            fprintf(out, " %s", VERB_NAMES[verb]);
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
    fputs(NOTICE "function __raydelve_verb\n    set -l verbs (string match -r -- '^(?:", out);
    put_verbs(out, "|");
    fputs(")$' (commandline -opc)) play\n    echo $verbs[1]\nend\n\ncomplete -c raydelve -f\n"
          "complete -c raydelve -n 'contains (__raydelve_verb) replay' -F\n",
          out);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        fprintf(out, "complete -c raydelve -n __fish_use_subcommand -a %s -d '", VERB_NAMES[verb]);
        put_quoted(out, VERBS[verb].about);
        fputs("'\n", out);
        if (option_applies(OPTION_FORMAT, verb))
            write_fish_option(out, OPTION_FORMAT, 1U << verb, verb);
    }
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (option != OPTION_FORMAT)
            write_fish_option(out, option, option_info(option).verbs, VERB_PLAY);
}
