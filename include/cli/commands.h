/* One function a subcommand. Each returns false with the failure filled in, for main to print. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/args.h"

bool run_map(const Args *args, Failure *failure);
bool run_explain(const Args *args, Failure *failure);
bool run_scout(const Args *args, Failure *failure);
bool run_bot(const Args *args, Failure *failure);
bool run_scores(const Args *args, Failure *failure);
bool run_record_command(const Args *args, Failure *failure);
bool run_replay(const Args *args, Failure *failure);
bool run_review(const Args *args, Failure *failure);
bool run_lesson_list(const Args *args, Failure *failure);
bool run_config(const Args *args, Failure *failure);

/* Answers --help or --version, or else runs the command line's subcommand, which must not be
 * one that launch_game plays. */
bool run_command(const Args *args, Failure *failure);

#endif
