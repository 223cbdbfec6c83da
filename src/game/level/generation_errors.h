/* The generator's errors as lines for the user, each with the option that would mend it. */
#ifndef GAME_LEVEL_GENERATION_ERRORS_H
#define GAME_LEVEL_GENERATION_ERRORS_H

#include "game/generation.h"

/* Returns false. */
bool fail_level(const RdOptions *options, RdError error, Failure *failure);

#endif
