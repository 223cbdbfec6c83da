/* Command lines for the user to paste into a shell. */
#ifndef CLI_LEVEL_COMMAND_H
#define CLI_LEVEL_COMMAND_H

#include "cli/args.h"

/* The command that makes the command line's level again, or plays its dungeon, for this seed. It
 * has no option about output or display. Release it with free. */
char *call_level_command(const Args *args, const Seed *seed);

#endif
