/* One function a subcommand. Each returns false with the failure filled in, for main to print. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/call.h"

bool run_map(const Call *call, Failure *failure);
bool run_explain(const Call *call, Failure *failure);
bool run_scout(const Call *call, Failure *failure);
bool run_bot(const Call *call, Failure *failure);
bool run_scores(const Call *call, Failure *failure);
bool run_replay(const Call *call, Failure *failure);
bool run_config(const Call *call, Failure *failure);

/* Answers --help or --version, or else runs the call's subcommand, which must not be
 * SUBCOMMAND_PLAY. */
bool run_command(const Call *call, Failure *failure);

#endif
