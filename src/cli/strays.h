/* Guessing what an operand that has no place was meant for. Both fail, with that as the remedy. */
#ifndef CLI_STRAYS_H
#define CLI_STRAYS_H

#include "arguments.h"

/* The operand at this index is neither a subcommand nor a number. */
bool fail_stray_word(Subcommand subcommand, const Arguments *arguments, int32_t index,
                     Failure *failure);

/* It is a number, and there is a seed already. */
bool fail_stray_number(const Arguments *arguments, int32_t index, Failure *failure);

#endif
