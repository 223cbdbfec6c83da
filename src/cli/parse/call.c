#include "cli/call.h"

#include "arguments.h"
#include "options.h"
#include "suggest.h"
#include "values.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
    Option one, other;
    const char *because;
} Conflict;

static const Conflict CONFLICTS[] = {
    {OPTION_NEW, OPTION_SEED, "--new picks a seed of its own"},
    {OPTION_DAILY, OPTION_SEED, "--daily picks a seed of its own"},
    {OPTION_NEW, OPTION_DAILY, "each picks a seed"},
    {OPTION_FROM, OPTION_SIZE, "a plan has its own size"},
    {OPTION_FROM, OPTION_ROOMS, "a plan has its own rooms"},
    {OPTION_FROM, OPTION_ROOM_SIZE, "a plan has its own rooms"},
    {OPTION_FROM, OPTION_SHAPES, "a plan has its own rooms"},
    {OPTION_FROM, OPTION_PREFAB, "a plan has its own rooms"},
    {OPTION_FROM, OPTION_LAYOUT, "a plan is a layout"},
    {OPTION_WATCH, OPTION_SEED_COUNT, "--watch shows one run"},
    {OPTION_WATCH, OPTION_BY, "--watch shows one run"},
    {OPTION_WATCH, OPTION_THREADS, "--watch shows one run"},
    {OPTION_WATCH, OPTION_FORMAT, "--watch draws on the screen"},
    {OPTION_WATCH, OPTION_OUTPUT, "--watch draws on the screen"},
};

/* The first operand that names a subcommand is that subcommand, and leaves the list. */
static Subcommand take_subcommand(Arguments *arguments) {
    for (int32_t i = 0; i < arguments->count; i++) {
        Argument *argument = &arguments->items[i];
        if (argument->option != OPERAND)
            continue;
        const int32_t subcommand = names_find(SUBCOMMAND_NAMES, SUBCOMMAND_COUNT, argument->text);
        if (strcmp(argument->text, "help") == 0)
            *argument = (Argument){OPTION_HELP, NULL};
        if (subcommand != NO_NAME) {
            arguments->count--;
            memmove(argument, argument + 1, (size_t)(arguments->count - i) * sizeof *argument);
            return (Subcommand)subcommand;
        }
    }
    return SUBCOMMAND_PLAY;
}

static bool read_operand(Call *call, const Arguments *arguments, int32_t index, Failure *failure) {
    const char *text = arguments->items[index].text;
    const char *name = SUBCOMMAND_NAMES[call->subcommand];
    if (call->subcommand == SUBCOMMAND_REPLAY && !call->file) {
        call->file = text;
        return true;
    }
    if (call->subcommand == SUBCOMMAND_REPLAY || !option_applies(OPTION_SEED, call->subcommand))
        return fail_call(failure, "%s has no use for '%.60s'; see raydelve %s --help", name, text,
                         name);
    Seed seed;
    if (!seed_parse(text, &seed, failure))
        return false;
    if (seed.phrase[0])
        return suggest_for_word(call->subcommand, arguments, index, failure);
    if (call->given[OPTION_SEED])
        return suggest_for_number(arguments, index, failure);
    call->given[OPTION_SEED] = true;
    call->seed = seed;
    return true;
}

static bool read_option(Call *call, Argument argument, Failure *failure) {
    const Option option = argument.option;
    const char *text = argument.text, *earlier = call->texts[option];
    if (!option_applies(option, call->subcommand))
        return fail_call(failure, "--%s does not apply to %s; use it with raydelve %s",
                         option_info(option).name, SUBCOMMAND_NAMES[call->subcommand],
                         option_subcommands(option).text);
    if (!option_is_repeatable(option) && call->given[option] &&
        (text && earlier ? strcmp(earlier, text) != 0 : text != earlier))
        return fail_call(failure, "--%s is given two values; keep one", option_info(option).name);
    call->given[option] = true;
    call->texts[option] = text;
    return value_read(call, option, text, failure);
}

/* Help is given whatever else is wrong with the values. */
static bool asks_for_help(Call *call, const Arguments *arguments) {
    for (int32_t i = 0; i < arguments->count; i++) {
        const Option option = arguments->items[i].option;
        if (option == OPTION_HELP || option == OPTION_VERSION)
            call->given[option] = true;
    }
    return call->given[OPTION_HELP] || call->given[OPTION_VERSION];
}

/* Operands come first: after a mistyped subcommand, every option would seem out of place. */
static bool read_arguments(Call *call, const Arguments *arguments, Failure *failure) {
    const Argument *const first = arguments->items;
    for (int32_t i = 0; i < arguments->count; i++)
        if (first[i].option == OPERAND && !read_operand(call, arguments, i, failure))
            return false;
    for (int32_t i = 0; i < arguments->count; i++)
        if (first[i].option != OPERAND && !read_option(call, first[i], failure))
            return false;
    return true;
}

static bool check_conflicts(const Call *call, Failure *failure) {
    for (int32_t i = 0; i < COUNT_OF(CONFLICTS); i++) {
        const Conflict conflict = CONFLICTS[i];
        if (call->given[conflict.one] && call->given[conflict.other])
            return fail_call(failure, "--%s cannot go with %s%s, as %s; drop one of them",
                             option_info(conflict.one).name,
                             conflict.other == OPTION_SEED ? "a " : "--",
                             option_info(conflict.other).name, conflict.because);
    }
    if (call->wander && (call->given[OPTION_TRADE] || call->given[OPTION_RANK]))
        return fail_call(failure,
                         "wandering has no trades or ranks; drop --%s, or else --wander and the "
                         "generator's options",
                         call->given[OPTION_TRADE] ? "trade" : "rank");
    if (call->file && call->given[OPTION_SEED])
        return fail_call(failure,
                         "--seed cannot go with '%.60s', as each picks a run; drop one of them",
                         call->file);
    const bool other_layout =
        call->given[OPTION_LAYOUT] && call->request.options.layout != RD_LAYOUT_BSP;
    if (call->request.options.connector == RD_CONNECT_TREE && (other_layout || call->from))
        return fail_call(
            failure,
            "--connect tree follows the splits of --layout bsp; drop %s, or use --connect nearest",
            call->from ? "--from" : "--layout");
    if (call->request.options.layout == RD_LAYOUT_CAVE &&
        (call->request.options.shapes & ~(1U << RD_SHAPE_CAVE)))
        return fail_call(failure, "--layout cave makes only caves; drop --shapes, or mix them with "
                                  "--layout scatter --shapes cave,rect");
    if (call->request.side >= sides_at(call->depth))
        return fail_call(failure,
                         "depth %d has only side a; drop --side, or give a --depth from 2 to %d",
                         call->depth, LAST_DEPTH - 1);
    if (call->count > 1 && (call->format == FORMAT_SVG || call->format == FORMAT_TMX))
        return fail_call(failure, "one %s file holds one level; drop --count, or use --format json",
                         FORMAT_NAMES[call->format]);
    if (call->count - 1 > UINT64_MAX - call->seed.value)
        return fail_call(failure,
                         "--count runs past the last seed, %" PRIu64 "; use at most %" PRIu64,
                         UINT64_MAX, UINT64_MAX - call->seed.value + 1);
    return true;
}

static bool fill_defaults(Call *call, Failure *failure) {
    const time_t now = time(NULL);
    call->seed_random = !call->given[OPTION_SEED] && !call->given[OPTION_DAILY];
    if (!call->given[OPTION_SEED])
        call->seed = call->seed_random ? seed_random() : seed_daily(now);
    if (call->given[OPTION_DAILY] && !call->given[OPTION_TRADE])
        call->start.trade = start_daily(now).trade;
    if (call->given[OPTION_DAILY] && !call->given[OPTION_RANK])
        call->start.rank = start_daily(now).rank;
    call->request.has_layout = call->given[OPTION_LAYOUT];
    call->request.has_connector = call->given[OPTION_CONNECT];
    call->request.has_loops = call->given[OPTION_LOOPS];
    call->wander = call->given[OPTION_WANDER];
    for (Option option = OPTION_DEPTH; option <= OPTION_BARE; option++)
        call->wander |= call->subcommand == SUBCOMMAND_PLAY && call->given[option];
    return !call->output || call->given[OPTION_FORMAT] || value_infer_format(call, failure);
}

static bool interpret(Call *call, Arguments *arguments, Failure *failure) {
    call->subcommand = take_subcommand(arguments);
    return asks_for_help(call, arguments) ||
           (read_arguments(call, arguments, failure) && fill_defaults(call, failure) &&
            check_conflicts(call, failure));
}

bool call_parse(Call *call, int argc, char **argv, Failure *failure) {
    *call = (Call){.count = 1, .depth = 1};
    Arguments arguments = {0};
    const bool parsed =
        arguments_split(&arguments, argc, argv, failure) && interpret(call, &arguments, failure);
    free(arguments.items);
    return parsed;
}

void call_show_random_seed(const Call *call) {
    if (call->seed_random)
        fprintf(stderr, "Seed %" PRIu64 "\n", call->seed.value);
}
