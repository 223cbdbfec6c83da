/* What is printed once the game has given the terminal back. */
#ifndef CLI_EXIT_SUMMARY_H
#define CLI_EXIT_SUMMARY_H

#include "cli/args.h"
#include "play/play.h"

/* How a finished game ended, and where its report is. */
void exit_summary_print_ending(const Play *play);

/* How to come back to a seed. `resumable` means that its run is unfinished, and safe on disk. */
void exit_summary_print_command(const Args *args, const Seed *seed, Start start, bool resumable);

#endif
