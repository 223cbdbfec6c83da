/* The first pass over a command line: splitting it into options and operands. */
#ifndef CLI_TOKENS_H
#define CLI_TOKENS_H

#include "base/memory.h"
#include "cli/args.h"

#define OPERAND OPTION_COUNT

typedef struct {
    Option option;    /* or OPERAND */
    const char *text; /* NULL for an option with no value */
} Token;

typedef LIST(Token) Tokens;

/* Appends them in order. Fails on an unknown option, or a missing or unwanted value. */
bool tokens_split(Tokens *tokens, int argc, char **argv, Failure *failure);

#endif
