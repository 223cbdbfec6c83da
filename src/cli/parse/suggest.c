#include "suggest.h"

#include "base/text.h"
#include "options.h"

#include <string.h>
#include <strings.h>

typedef struct {
    char text[100];
} JoinedWords;

/* The text of one token, and of the operands straight after it. */
static JoinedWords words_from(const Tokens *tokens, int32_t first) {
    JoinedWords words = {""};
    for (int32_t i = first; i == first || (i < tokens->count && tokens->items[i].option == OPERAND);
         i++) {
        text_append(words.text, sizeof words.text, "%s%s", i > first ? " " : "",
                    tokens->items[i].text);
    }
    return words;
}

/* Fails if the operand looks like the rest of the value before it. */
static bool check_missing_quotes(const Tokens *tokens, int32_t index, Failure *failure) {
    while (index > 0 && tokens->items[index].option == OPERAND)
        index--;
    const Option option = tokens->items[index].option;
    if (option != OPTION_FIND && option != OPTION_SEED)
        return true;
    const char *name = option_info(option).name;
    return fail_usage(failure, "--%s takes one word; put quotes round it, as in --%s \"%s\"", name,
                      name, words_from(tokens, index).text);
}

/* Fails if the word is an option that has lost its dashes. */
static bool check_missing_dashes(Subcommand subcommand, const char *word, Failure *failure) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const char *name = option_info(option).name;
        if (option_applies(option, subcommand) && strcasecmp(word, name) == 0)
            return fail_usage(failure, "'%s' is an option; write it as --%s", word, name);
    }
    return true;
}

bool suggest_for_word(Subcommand subcommand, const Tokens *tokens, int32_t index,
                      Failure *failure) {
    const char *word = tokens->items[index].text;
    if (!check_missing_dashes(subcommand, word, failure) ||
        !check_missing_quotes(tokens, index, failure))
        return false;
    const JoinedWords words = words_from(tokens, index);
    const NameList nearest = names_nearest(SUBCOMMAND_NAMES, SUBCOMMAND_COUNT, word);
    if (subcommand == SUBCOMMAND_SCOUT)
        return fail_usage(
            failure,
            "'%.60s' is not a seed number; to search, use --find \"%s\", or for a phrase, --seed",
            word, words.text);
    if (subcommand != SUBCOMMAND_PLAY)
        return fail_usage(failure, "'%.60s' is not a seed number; for a phrase, use --seed \"%s\"",
                          word, words.text);
    if (nearest.text[0])
        return fail_usage(failure,
                          "unknown command '%.60s'; did you mean %s? For a phrase seed, use --seed",
                          word, nearest.text);
    return fail_usage(
        failure,
        "unknown command '%.60s'; see raydelve --help, or use --seed \"%s\" to play it as a seed",
        word, words.text);
}

bool suggest_for_number(const Tokens *tokens, int32_t index, Failure *failure) {
    const Token before = tokens->items[index - 1];
    const char *number = tokens->items[index].text;
    const bool is_size = before.option == OPTION_SIZE || before.option == OPTION_ROOM_SIZE;
    if (is_size && !strpbrk(before.text, "xX"))
        return fail_usage(failure, "a size is one word; use --%s %.20sx%.20s",
                          option_info(before.option).name, before.text, number);
    return check_missing_quotes(tokens, index, failure) &&
           fail_usage(failure, "'%.60s' is a second seed; give only one", number);
}
