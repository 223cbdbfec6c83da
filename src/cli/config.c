/* raydelve config: prints a settings file to start from. */
#include "cli/commands.h"
#include "cli/output.h"

bool run_config(const Call *call, Failure *failure) {
    Output output;
    if (!output_open(&output, call->output, failure))
        return false;
    settings_print_default(output.stream);
    return output_finish(&output, failure);
}
