#include "cli/commands.h"

#include "cli/output.h"
#include "help.h"

static bool (*const COMMANDS[VERB_COUNT])(const Call *call, Failure *failure) = {
    [VERB_MAP] = run_map,       [VERB_EXPLAIN] = run_explain, [VERB_SCOUT] = run_scout,
    [VERB_BOT] = run_bot,       [VERB_SCORES] = run_scores,   [VERB_REPLAY] = run_replay,
    [VERB_CONFIG] = run_config,
};

bool run_command(const Call *call, Failure *failure) {
    if (!call->given[OPTION_HELP] && !call->given[OPTION_VERSION])
        return COMMANDS[call->verb](call, failure);
    Output output;
    if (!output_open(&output, NULL, failure))
        return false;
    if (call->given[OPTION_HELP])
        help_print(output.stream, call->verb);
    else
        help_print_version(output.stream);
    return output_finish(&output, failure);
}
