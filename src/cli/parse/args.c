#include "cli/args.h"

#include "conflicts.h"
#include "game/lesson.h"
#include "options.h"
#include "suggest.h"
#include "tokens.h"
#include "values.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The first operand that names a subcommand is that subcommand, and leaves the list. */
static Subcommand take_subcommand(Tokens *tokens) {
    for (int32_t i = 0; i < tokens->count; i++) {
        Token *token = &tokens->items[i];
        if (token->option != OPERAND)
            continue;
        const int32_t subcommand = names_find(SUBCOMMAND_NAMES, SUBCOMMAND_COUNT, token->text);
        if (strcmp(token->text, "help") == 0)
            *token = (Token){OPTION_HELP, NULL};
        if (subcommand != NO_NAME) {
            tokens->count--;
            memmove(token, token + 1, (size_t)(tokens->count - i) * sizeof *token);
            return (Subcommand)subcommand;
        }
    }
    return SUBCOMMAND_PLAY;
}

static bool read_lesson(Args *args, const char *text, Failure *failure) {
    char *end = NULL;
    const long number = strtol(text, &end, 10);
    if (*end || number < 1 || number > lesson_count())
        return fail_usage(failure, "there is no lesson '%.60s'; give a number from 1 to %d", text,
                          lesson_count());
    args->lesson = (int32_t)number;
    return true;
}

static bool read_operand(Args *args, const Tokens *tokens, int32_t index, Failure *failure) {
    const char *text = tokens->items[index].text;
    const char *name = SUBCOMMAND_NAMES[args->subcommand];
    if (args->subcommand == SUBCOMMAND_LESSON && !args->lesson)
        return read_lesson(args, text, failure);
    if (args->subcommand == SUBCOMMAND_REPLAY && !args->file) {
        args->file = text;
        return true;
    }
    if (args->subcommand == SUBCOMMAND_REPLAY || !option_applies(OPTION_SEED, args->subcommand))
        return fail_usage(failure, "%s has no use for '%.60s'; see raydelve %s --help", name, text,
                          name);
    Seed seed;
    if (!seed_parse(text, &seed, failure))
        return false;
    if (seed.phrase[0])
        return suggest_for_word(args->subcommand, tokens, index, failure);
    if (args->given[OPTION_SEED])
        return suggest_for_number(tokens, index, failure);
    args->given[OPTION_SEED] = true;
    args->seed = seed;
    return true;
}

static bool read_option(Args *args, Token token, Failure *failure) {
    const Option option = token.option;
    const char *text = token.text, *earlier = args->texts[option];
    if (!option_applies(option, args->subcommand))
        return fail_usage(failure, "--%s does not apply to %s; use it with raydelve %s",
                          option_info(option).name, SUBCOMMAND_NAMES[args->subcommand],
                          option_subcommands(option).text);
    if (!option_is_repeatable(option) && args->given[option] &&
        (text && earlier ? strcmp(earlier, text) != 0 : text != earlier))
        return fail_usage(failure, "--%s is given two values; keep one", option_info(option).name);
    args->given[option] = true;
    args->texts[option] = text;
    return value_read(args, option, text, failure);
}

/* Help is given whatever else is wrong with the values. */
static bool asks_for_help(Args *args, const Tokens *tokens) {
    for (int32_t i = 0; i < tokens->count; i++) {
        const Option option = tokens->items[i].option;
        if (option == OPTION_HELP || option == OPTION_VERSION)
            args->given[option] = true;
    }
    return args->given[OPTION_HELP] || args->given[OPTION_VERSION];
}

/* Operands come first: after a mistyped subcommand, every option would seem out of place. */
static bool read_arguments(Args *args, const Tokens *tokens, Failure *failure) {
    const Token *const first = tokens->items;
    for (int32_t i = 0; i < tokens->count; i++)
        if (first[i].option == OPERAND && !read_operand(args, tokens, i, failure))
            return false;
    for (int32_t i = 0; i < tokens->count; i++)
        if (first[i].option != OPERAND && !read_option(args, first[i], failure))
            return false;
    return true;
}

static bool fill_defaults(Args *args, Failure *failure) {
    const time_t now = time(NULL);
    args->seed_random = !args->given[OPTION_SEED] && !args->given[OPTION_DAILY];
    if (!args->given[OPTION_SEED])
        args->seed = args->seed_random ? seed_random() : seed_daily(now);
    if (args->given[OPTION_DAILY] && !args->given[OPTION_TRADE]) {
        args->start.trade = start_daily(now).trade;
        args->start.trade_is_fixed = true;
    }
    if (args->given[OPTION_DAILY] && !args->given[OPTION_RANK])
        args->start.rank = start_daily(now).rank;
    args->request.has_layout = args->given[OPTION_LAYOUT];
    args->request.has_connector = args->given[OPTION_CONNECT];
    args->request.has_loops = args->given[OPTION_LOOPS];
    args->wander = args->given[OPTION_WANDER];
    for (Option option = OPTION_DEPTH; option <= OPTION_BARE; option++)
        args->wander |= args->subcommand == SUBCOMMAND_PLAY && args->given[option];
    return !args->output || args->given[OPTION_FORMAT] || value_infer_format(args, failure);
}

static bool interpret(Args *args, Tokens *tokens, Failure *failure) {
    args->subcommand = take_subcommand(tokens);
    return asks_for_help(args, tokens) ||
           (read_arguments(args, tokens, failure) && fill_defaults(args, failure) &&
            check_conflicts(args, failure));
}

bool args_parse(Args *args, int argc, char **argv, Failure *failure) {
    *args = (Args){.count = 1, .depth = 1};
    Tokens tokens = {0};
    const bool parsed =
        tokens_split(&tokens, argc, argv, failure) && interpret(args, &tokens, failure);
    free(tokens.items);
    return parsed;
}

void args_show_random_seed(const Args *args) {
    if (args->seed_random)
        fprintf(stderr, "Seed %" PRIu64 "\n", args->seed.value);
}
