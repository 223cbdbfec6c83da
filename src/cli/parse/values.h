/* Reading the value of one option. */
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include "cli/args.h"

/* The subcommand must be known. `text` is NULL if the option came with no value. */
bool value_read(Args *args, Option option, const char *text, Failure *failure);

/* Sets the format from the extension of the command line's output. */
bool value_infer_format(Args *args, Failure *failure);

#endif
