/* Reading the value of one option. */
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include "cli/call.h"

/* The call's verb must be known. `text` is NULL if the option came with no value. */
bool value_read(Call *call, Option option, const char *text, Failure *failure);

/* Sets the format from the extension of the call's output. */
bool value_infer_format(Call *call, Failure *failure);

#endif
