#include "tokens.h"

#include "options.h"

#include <ctype.h>
#include <getopt.h>
#include <limits.h>
#include <string.h>

enum { GETOPT_OPERAND = 1, FIRST_LONG_CODE = UCHAR_MAX + 1, LONGEST_SPELLING = 24 };

/* Spellings that people try, though help does not list them. */
static const struct {
    const char *name;
    Token meaning; /* with no text, the value follows as usual */
} ALIASES[] = {
    {"color", {OPTION_DISPLAY + (int32_t)SETTING_COLOUR, NULL}},
    {"no-color", {OPTION_DISPLAY + (int32_t)SETTING_COLOUR, "none"}},
    {"no-colour", {OPTION_DISPLAY + (int32_t)SETTING_COLOUR, "none"}},
    {"no-effects", {OPTION_DISPLAY + (int32_t)SETTING_EFFECTS, "off"}},
    {"no-mouse", {OPTION_DISPLAY + (int32_t)SETTING_MOUSE, "off"}},
};

enum { SPELLINGS = OPTION_COUNT + COUNT_OF(ALIASES) };

/* The option table and then the aliases, as getopt_long wants it. */
typedef struct {
    struct option longs[SPELLINGS + 1];
    char letters[2 * OPTION_COUNT + sizeof "-:"];
} GetoptTable;

static GetoptTable getopt_table(void) {
    /* '-' keeps operands in order; ':' tells a missing value from an unknown option. */
    GetoptTable table = {.letters = "-:"};
    char *letter = table.letters + strlen(table.letters);
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const OptionInfo info = option_info(option);
        const int value = info.optional ? optional_argument
                          : info.value  ? required_argument
                                        : no_argument;
        table.longs[option] =
            (struct option){info.name, value, NULL, FIRST_LONG_CODE + (int)option};
        if (info.letter)
            *letter++ = info.letter;
        if (info.letter && info.value)
            *letter++ = ':';
    }
    for (int32_t i = OPTION_COUNT; i < SPELLINGS; i++) {
        const int value = ALIASES[i - OPTION_COUNT].meaning.text ? no_argument : required_argument;
        table.longs[i] =
            (struct option){ALIASES[i - OPTION_COUNT].name, value, NULL, FIRST_LONG_CODE + i};
    }
    return table;
}

/* The index in GetoptTable.longs of what getopt_long found, or NO_NAME. */
static int32_t spelling_from_code(int code) {
    if (code >= FIRST_LONG_CODE)
        return code - FIRST_LONG_CODE;
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (code != 0 && code == option_info(option).letter)
            return (int32_t)option;
    return NO_NAME;
}

static Token token_from_spelling(int32_t spelling, const char *value) {
    if (spelling < OPTION_COUNT)
        return (Token){(Option)spelling, value};
    const Token meaning = ALIASES[spelling - OPTION_COUNT].meaning;
    return (Token){meaning.option, meaning.text ? meaning.text : value};
}

/* getopt_long takes abbreviations, but a script that used one would break when an option is added.
 * And "-size" is a typo for "--size", not the seed "ize". */
static bool is_spelt_in_full(const char *word, const char *whole) {
    const size_t length = strcspn(word, "=");
    if (word[1] == '-')
        return length == strlen("--") + strlen(whole);
    for (Option other = 0; other < OPTION_COUNT; other++) {
        const char *name = option_info(other).name;
        if (length == 1 + strlen(name) && strncmp(word + 1, name, length - 1) == 0)
            return false;
    }
    return true;
}

static bool fail_unknown(const char *word, Failure *failure) {
    if (isdigit((unsigned char)word[1]))
        return fail_usage(
            failure, "'%.60s' is no option, and a seed cannot be negative; use 0 or more", word);
    char spellings[OPTION_COUNT][LONGEST_SPELLING];
    const char *names[OPTION_COUNT];
    for (Option option = 0; option < OPTION_COUNT; option++) {
        snprintf(spellings[option], LONGEST_SPELLING, "--%s", option_info(option).name);
        names[option] = spellings[option];
    }
    char typed[2 * LONGEST_SPELLING];
    snprintf(typed, sizeof typed, "%.*s", (int)strcspn(word, "="), word);
    const NameList nearest = names_nearest(names, OPTION_COUNT, typed);
    if (nearest.text[0])
        return fail_usage(failure, "unknown option '%s'; did you mean %s?", typed, nearest.text);
    return fail_usage(failure, "unknown option '%s'; see raydelve --help", typed);
}

/* Whether the word that getopt_long took for a value is really the next option. */
static bool took_an_option(char **argv) {
    return optarg && optarg == argv[optind - 1] && strncmp(optarg, "--", 2) == 0;
}

static bool fail_value(struct option option, Failure *failure) {
    if (option.has_arg == no_argument)
        return fail_usage(failure, "--%s takes no value; give it on its own", option.name);
    const Option meaning = token_from_spelling(spelling_from_code(option.val), NULL).option;
    return fail_usage(failure, "--%s needs a value; use --%s %s", option.name, option.name,
                      option_value_text(meaning, SUBCOMMAND_PLAY).text);
}

bool tokens_split(Tokens *tokens, int argc, char **argv, Failure *failure) {
    const GetoptTable table = getopt_table();
    optind = 0;
    for (int at = 1, code; (code = getopt_long(argc, argv, table.letters, table.longs, NULL)) != -1;
         at = optind) {
        if (code == GETOPT_OPERAND) {
            LIST_PUSH(*tokens, (Token){OPERAND, optarg});
            continue;
        }
        const bool misused = code == '?' || code == ':';
        const int32_t spelling = spelling_from_code(misused ? optopt : code);
        if (spelling == NO_NAME || !is_spelt_in_full(argv[at], table.longs[spelling].name))
            return fail_unknown(argv[at], failure);
        if (misused || took_an_option(argv))
            return fail_value(table.longs[spelling], failure);
        LIST_PUSH(*tokens, token_from_spelling(spelling, optarg));
    }
    for (int at = optind; at < argc; at++)
        LIST_PUSH(*tokens, (Token){OPERAND, argv[at]});
    return true;
}
