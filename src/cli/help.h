#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/args.h"

#define TAGLINE "a terminal roguelike whose corridors are found by casting rays"

/* The help for playing lists the other subcommands too. Both fit 80 columns. */
void help_print(FILE *out, Subcommand subcommand);
void help_print_version(FILE *out);

#endif
