#include "cli/commands.h"

#include "cli/output.h"
#include "help.h"
#include "overwrite.h"

static bool (*const COMMANDS[SUBCOMMAND_COUNT])(const Args *args, Failure *failure) = {
    [SUBCOMMAND_MAP] = run_map,
    [SUBCOMMAND_EXPLAIN] = run_explain,
    [SUBCOMMAND_SCOUT] = run_scout,
    [SUBCOMMAND_BOT] = run_bot,
    [SUBCOMMAND_SCORES] = run_scores,
    [SUBCOMMAND_REPLAY] = run_replay,
    [SUBCOMMAND_RECORD] = run_record_command,
    [SUBCOMMAND_CONFIG] = run_config,
    [SUBCOMMAND_REVIEW] = run_review,
    [SUBCOMMAND_LESSON] = run_lesson_list,
};

bool run_command(const Args *args, Failure *failure) {
    if (!args->given[OPTION_HELP] && !args->given[OPTION_VERSION])
        return check_overwrite(args, failure) && COMMANDS[args->subcommand](args, failure);
    Output output;
    if (!output_open(&output, NULL, failure))
        return false;
    if (args->given[OPTION_HELP])
        help_print(output.stream, args->subcommand);
    else
        help_print_version(output.stream);
    return output_finish(&output, failure);
}
