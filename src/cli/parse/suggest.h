/* "Did you mean" errors for an unexpected operand. Both fail, with a suggestion. */
#ifndef CLI_SUGGEST_H
#define CLI_SUGGEST_H

#include "tokens.h"

/* The operand at this index is neither a subcommand nor a number. */
bool suggest_for_word(Subcommand subcommand, const Tokens *tokens, int32_t index, Failure *failure);

/* It is a number, and there is a seed already. */
bool suggest_for_number(const Tokens *tokens, int32_t index, Failure *failure);

#endif
