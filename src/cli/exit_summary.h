/* What is printed once the game has given the terminal back. */
#ifndef CLI_EXIT_SUMMARY_H
#define CLI_EXIT_SUMMARY_H

#include "cli/call.h"
#include "play/play.h"

enum { SEED_COMMAND_SIZE = 4 * SEED_TEXT_SIZE + 32 };

/* The command that plays a seed, safe to paste into any shell. Returns `text`. */
const char *seed_command(const Seed *seed, char text[SEED_COMMAND_SIZE]);

/* How a finished game ended, and where its report is. */
void exit_summary_print_ending(const Play *play);

/* How to come back to a seed. `resumable` means that its run is unfinished, and safe on disk. */
void exit_summary_print_command(const Call *call, const Seed *seed, bool resumable);

#endif
