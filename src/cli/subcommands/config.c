/* raydelve config: prints a settings file to start from. */
#include "cli/commands.h"
#include "cli/output.h"

bool run_config(const Args *args, Failure *failure) {
    Output output;
    if (!output_open(&output, args->output, failure))
        return false;
    settings_print_default(output.stream);
    return output_finish(&output, failure);
}
