/* Sets up the game that the command line asks for, hands it to a front end, and says how it ended.
 */
#ifndef CLI_LAUNCH_H
#define CLI_LAUNCH_H

#include "cli/args.h"
#include "play/play.h"

/* Calls play_start once it is ready, and plays until the player leaves. */
typedef bool FrontEnd(Play *play, const Settings *settings, Failure *failure);

/* Plays with `on_screen`, unless the command line asks for plain play. */
bool launch_game(const Args *args, FrontEnd *on_screen, Failure *failure);

#endif
