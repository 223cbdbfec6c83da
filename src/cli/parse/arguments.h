/* The first pass over a command line: splitting it into options and operands. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "base/memory.h"
#include "cli/call.h"

#define OPERAND OPTION_COUNT

typedef struct {
    Option option;    /* or OPERAND */
    const char *text; /* NULL for an option with no value */
} Argument;

typedef LIST(Argument) Arguments;

/* Appends them in order. Fails on an unknown option, or a missing or unwanted value. */
bool arguments_split(Arguments *arguments, int argc, char **argv, Failure *failure);

#endif
